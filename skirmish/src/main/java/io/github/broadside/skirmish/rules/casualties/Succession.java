package io.github.broadside.skirmish.rules.casualties;

import io.github.broadside.core.Game;
import io.github.broadside.core.Result;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.NewCaptain;
import io.github.broadside.skirmish.HuntEvent.TookCommand;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishEvent.SeatOut;
import io.github.broadside.skirmish.Standing;
import io.github.broadside.skirmish.rules.loyalty.Loyalties;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Election;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.RevealChance;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Who takes over from the dead and the departed. */
public final class Succession {
    private Succession() {}

    /** The Captain is gone. A killer whose Important Pirate is face down is asked whether he shows him, and takes the post. */
    static void afterCaptain(Play play, int killer) {
        var election = new Election(play.state().captainSeat(), killer);
        play.set(play.hunt().withCaptain(Game.NOBODY));
        play.change(play.state().living(Trait.of(Duty.ASSASSIN)), Succession::released);
        if (killer == Game.NOBODY || play.seat(killer).faceDown().leader() == Seat.FaceDown.NONE) {
            elect(play, election);
        } else {
            play.next(election);
            Reveals.offer(
                    play,
                    Vector.of(killer),
                    play.state().living(piece -> piece.standing() == Standing.UNKNOWN),
                    RevealChance.Occasion.SUCCESSION);
        }
    }

    /** The post goes to the killer's Important Pirate if he is revealed, else to the first revealed one clockwise. */
    public static void elect(Play play, Election election) {
        SkirmishPosition state = play.state();
        Option<Integer> heir = state.clockwiseFrom(election.formerSeat() + 1)
                .sortBy(seat -> seat != election.killer())
                .find(seat -> state.any(Trait.LEADER, piece -> piece.seat() == seat));
        play.set(state.hunt().withCaptain(heir.getOrElse(Game.NOBODY)));
        Piece captain = play.state().captainPiece();
        if (captain == null) {
            play.tell(new NewCaptain(Option.none(), Option.none()));
        } else {
            play.put(captain.freed());
            play.tell(
                    new TookCommand(play.nameOf(captain.seat()), captain.name(), captain.seat() == election.killer()));
        }
    }

    /** A seat leaves the game. Its pirates belong to nobody, and its hand counts as discarded, face down. */
    public static void retire(Play play, int seat) {
        play.seat(seat).faceDown().known().forEach(id -> Loyalties.turnUp(play, id));
        play.set(seat, play.seat(seat).with(Seat.FaceDown.NOTHING).retired());
        play.tell(new SeatOut(play.nameOf(seat)));
        SkirmishPosition state = play.state();
        play.change(state.living(piece -> piece.seat() == seat), piece -> piece.with(Piece.Loyalty.NON_ALIGNED));
        play.change(state.living(piece -> isLedBy(piece, seat)), Succession::released);
        if (seat == state.captainSeat()) {
            afterCaptain(play, Game.NOBODY);
        }
    }

    private static Piece released(Piece piece) {
        return piece.ordered(Duty.NONE, Game.NOBODY);
    }

    private static boolean isLedBy(Piece piece, int seat) {
        return piece.orders().mover() == seat && (piece.duty() == Duty.FOLLOWER || piece.duty() == Duty.ASSASSIN);
    }

    /** Ends the game if at most one seat is left. */
    public static void endIfAlone(Play play, String reason) {
        Vector<Integer> left = play.state().clockwiseFrom(0);
        if (left.size() <= 1) {
            boolean hasChestAboard = left.contains(Sides.claimant(play.state()))
                    && play.state().carrier().get().place() == Place.ABOARD;
            play.end(new Result(
                    left, hasChestAboard && reason.equals(Skirmish.LAST_ALIVE) ? Skirmish.CHEST_ABOARD : reason));
        }
    }
}
