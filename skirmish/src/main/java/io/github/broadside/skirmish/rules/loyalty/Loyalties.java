package io.github.broadside.skirmish.rules.loyalty;

import io.github.broadside.core.Game;
import io.github.broadside.dice.Draw;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.Aligned;
import io.github.broadside.skirmish.HuntEvent.Revealed;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.control.Option;

/** Drawing, revealing and handing over character cards. */
public final class Loyalties {
    private Loyalties() {}

    /** A seat takes a card from the pirate deck, which must have one, and lays it face down. */
    public static Piece drawPirate(Play play, int seat) {
        Piece piece = play.draw(Draw.from("pirate deck", Blanks.ordinaryPirates(play), Piece::name)
                .by(seat));
        play.changeFaceDown(seat, cards -> cards.plus(piece.id()));
        return piece;
    }

    /** Turns a figure's card face up, wherever it lies. One that was in the deck leaves it: he is non-aligned. */
    public static void turnUp(Play play, int id) {
        turnUp(play, id, true);
    }

    /** The same, saying whether he lives or has just been killed. */
    public static void turnUp(Play play, int id, boolean alive) {
        Piece piece = play.piece(id);
        if (piece.standing() != Standing.UNKNOWN) {
            return;
        }
        if (holder(play.state(), id) == Game.NOBODY) {
            Blanks.holderOf(play, piece);
        }
        int seat = holder(play.state(), id);
        if (seat == Game.NOBODY) {
            play.put(piece.with(Piece.Loyalty.NON_ALIGNED));
            return;
        }
        Seat.FaceDown cards = play.seat(seat).faceDown();
        boolean leader = cards.leader() == id;
        play.set(seat, play.seat(seat).with(cards.without(id)));
        join(play, piece, new Piece.Loyalty(leader ? Standing.LEADER : Standing.CREW, seat));
        play.tell(new Revealed(piece.name(), play.nameOf(seat), leader, alive, piece.at()));
    }

    private static int holder(SkirmishPosition state, int id) {
        return state.seats().indexWhere(seat -> seat.faceDown().holds(id));
    }

    /** Reveals a seat's Important Pirate, if he is still face down. */
    public static void revealLeader(Play play, int seat) {
        Blanks.leaderOf(play, seat);
        int hidden = play.seat(seat).faceDown().leader();
        if (hidden >= 0) {
            turnUp(play, hidden);
        }
    }

    /** Makes a pirate whose card is face up one of a seat's crew; with no seat, he stays as he is. */
    public static void align(Play play, int id, int seat) {
        Piece piece = play.piece(id);
        if (seat != Game.NOBODY) {
            join(play, piece, new Piece.Loyalty(Standing.CREW, seat));
        }
        play.tell(new Aligned(piece.name(), Option.when(seat != Game.NOBODY, () -> play.nameOf(seat))));
    }

    /** A pirate who has a master of his own follows no other. */
    private static void join(Play play, Piece piece, Piece.Loyalty loyalty) {
        Piece joined = piece.with(loyalty);
        play.put(piece.duty() == Duty.FOLLOWER ? joined.freed() : joined);
    }

    /** Whether, for all that is public, a figure may be a seat's face-down Important Pirate. */
    public static boolean mayLead(SkirmishPosition state, int seat, Piece piece) {
        Seat.FaceDown cards = state.seat(seat).faceDown();
        return cards.leader() != Seat.FaceDown.NONE
                && piece.standing() == Standing.UNKNOWN
                && (cards.hasHeir() || piece.pirate().important());
    }
}
