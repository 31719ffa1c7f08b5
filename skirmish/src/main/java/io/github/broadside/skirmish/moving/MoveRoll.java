package io.github.broadside.skirmish.moving;

import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.CombatEvent.Balked;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.combat.Pace;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.turn.Declared;
import io.vavr.collection.Vector;

/** The roll of a move that has been declared. */
@Kind("move-roll")
public record MoveRoll(int seat, Vector<Integer> figures, boolean doubled) implements Declared {
    @Override
    public void run(Play play) {
        Position state = play.state();
        Vector<Piece> declared = state.pieces(figures);
        Vector<Piece> able = declared.filter(piece -> piece.isFit() && Sides.moverOf(state, piece) == seat);
        if (able.isEmpty()) {
            play.tell(new Balked(declared.head().name()));
            return;
        }
        // A card may have wounded some, moved them or changed their orders; each sort then rolls by itself.
        Piece first = able.head();
        Vector<Piece> alike = able.filter(piece -> piece.id() == first.id() || sharesRoll(first, piece));
        if (alike.size() < able.size()) {
            play.next(new MoveRoll(seat, able.removeAll(alike).map(Piece::id), doubled));
        }
        Pace pace = pace(state, seat, alike).doubled(doubled);
        int inches = pace.roll(play.dice());
        play.next(new Moving(seat, alike.map(Piece::id), inches, pace.isFull(), alike.size() > 1, false));
    }

    private static boolean sharesRoll(Piece one, Piece other) {
        boolean sameOrders = Errands.isBound(one) ? one.duty() == other.duty() : !Errands.isBound(other);
        return sameOrders && one.place() == other.place() && !one.isWounded() && !other.isWounded();
    }

    /** The dice of a move. A party goes at the pace of its slowest. */
    static Pace pace(Position state, int seat, Vector<Piece> movers) {
        boolean slowed = movers.exists(piece ->
                piece.place() != Place.ASHORE || state.carriesChest(piece) || Footing.isInBadGoing(state, piece));
        return Pace.inTheOpen()
                .slowed(slowed)
                .wounded(movers.head().wound())
                .by(seat, movers.head().name());
    }
}
