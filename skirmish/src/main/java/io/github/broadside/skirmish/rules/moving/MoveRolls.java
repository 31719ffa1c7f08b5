package io.github.broadside.skirmish.rules.moving;

import io.github.broadside.skirmish.CombatEvent.Balked;
import io.github.broadside.skirmish.CombatEvent.Paced;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.SkirmishAction.Destination;
import io.github.broadside.skirmish.Terrain;
import io.github.broadside.skirmish.combat.Pace;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.tasks.Errands;
import io.github.broadside.skirmish.state.Chore.MoveRoll;
import io.github.broadside.skirmish.state.Chore.Toil;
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
        Vector<Piece> able = declared.filter(
                piece -> piece.isSober() && Sides.moverOf(state, piece) == move.seat() && !Errands.rows(state, piece));
        if (able.isEmpty()) {
            play.tell(new Balked(declared.head().name()));
            return;
        }
        // A card may have wounded some, moved them or changed their orders; each sort then rolls by itself.
        Piece first = able.head();
        Vector<Piece> alike = able.filter(piece -> piece.id() == first.id() || sharesRoll(first, piece));
        if (alike.size() < able.size()) {
            play.next(move.by(able.removeAll(alike).map(Piece::id), move.doubled()));
        }
        Vector<Integer> ids = alike.map(Piece::id);
        if (move.doubled()) {
            play.next(alike.filter(Piece::isWounded).map(piece -> new Toil(move.seat(), piece.id(), piece.at())));
            play.next(move.by(ids, false));
        }
        Pace pace = pace(state, move.seat(), alike);
        var moving = new Moving(move.seat(), ids, roll(play, pace, alike), pace.isFull(), alike.size() > 1, false);
        Destination destination = move.destination();
        if (destination != null && moving.inches() > 0 && Destinations.check(state, moving, destination) == null) {
            Destinations.answer(play, moving, destination);
        } else {
            play.next(moving);
        }
    }

    static int roll(Play play, Pace pace, Vector<Piece> movers) {
        int inches = pace.roll(play.dice());
        play.tell(new Paced(movers.head().name(), movers.size(), inches));
        return inches;
    }

    /** After a double move, a wounded figure who has got anywhere throws once for his wound. */
    public static void toil(Play play, Toil toil) {
        Piece piece = play.piece(toil.figure());
        if (!piece.at().equals(toil.from())) {
            Advance.strain(play, toil.seat(), piece);
        }
    }

    private static boolean sharesRoll(Piece one, Piece other) {
        boolean sameOrders = one.isBound() ? one.duty() == other.duty() : !other.isBound();
        return sameOrders && one.place() == other.place() && !one.isWounded() && !other.isWounded();
    }

    /** The dice of a move. A party goes at the pace of its slowest. */
    public static Pace pace(SkirmishPosition state, int seat, Vector<Piece> movers) {
        boolean slowed = movers.exists(piece -> piece.place() != Place.ASHORE
                || state.isBurdened(piece)
                || Footing.touches(state, piece, Terrain::isBadGoing));
        return Pace.inTheOpen()
                .in(state)
                .slowed(slowed)
                .wounded(movers.head().wound())
                .by(seat, movers.head().name());
    }
}
