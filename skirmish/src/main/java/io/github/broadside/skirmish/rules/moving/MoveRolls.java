package io.github.broadside.skirmish.rules.moving;

import io.github.broadside.skirmish.CombatEvent.Balked;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Terrain;
import io.github.broadside.skirmish.combat.Pace;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Flight;
import io.github.broadside.skirmish.state.Chore.MoveRoll;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Moving;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;

/** The roll to move. */
public final class MoveRolls {

    private MoveRolls() {}

    public static void roll(Play play, MoveRoll move) {
        SkirmishPosition state = play.state();
        Vector<Piece> declared = state.pieces(move.figures());
        Vector<Piece> able = declared.filter(piece -> piece.isFit() && Sides.moverOf(state, piece) == move.seat());
        if (able.isEmpty()) {
            play.tell(new Balked(declared.head().name()));
            return;
        }
        // A card may have wounded some, moved them or changed their orders; each sort then rolls by itself.
        Piece first = able.head();
        Vector<Piece> alike = able.filter(piece -> piece.id() == first.id() || sharesRoll(first, piece));
        if (alike.size() < able.size()) {
            play.next(new MoveRoll(move.seat(), able.removeAll(alike).map(Piece::id), move.doubled()));
        }
        Pace pace = pace(state, move.seat(), alike).doubled(move.doubled());
        int inches = pace.roll(play.dice());
        play.next(new Moving(move.seat(), alike.map(Piece::id), inches, pace.isFull(), alike.size() > 1, false));
    }

    private static boolean sharesRoll(Piece one, Piece other) {
        boolean sameOrders = one.isBound() ? one.duty() == other.duty() : !other.isBound();
        return sameOrders && one.place() == other.place() && !one.isWounded() && !other.isWounded();
    }

    /** A figure runs for it, out of turn. A wound slows him as it always does. */
    public static void flee(Play play, Flight flight) {
        SkirmishPosition state = play.state();
        Piece piece = state.piece(flight.figure());
        if (piece.isFit() && piece.place() != Place.IN_BOAT) {
            int seat = piece.isRevealed() ? piece.seat() : Sides.moverOf(state, piece);
            Pace normal = pace(state, seat, Vector.of(piece));
            Pace pace =
                    flight.dice() == Flight.Run.NORMAL ? normal : normal.slowed(flight.dice() == Flight.Run.ONE_DIE);
            boolean full = pace.isFull() && normal.isFull();
            play.next(new Moving(seat, Vector.of(flight.figure()), pace.roll(play.dice()), full, false, true));
        }
    }

    /** The dice of a move. A party goes at the pace of its slowest. */
    private static Pace pace(SkirmishPosition state, int seat, Vector<Piece> movers) {
        boolean slowed = movers.exists(piece -> piece.place() != Place.ASHORE
                || state.carriesChest(piece)
                || Footing.touches(state, piece, Terrain::isBadGoing));
        return Pace.inTheOpen()
                .slowed(slowed)
                .wounded(movers.head().wound())
                .by(seat, movers.head().name());
    }
}
