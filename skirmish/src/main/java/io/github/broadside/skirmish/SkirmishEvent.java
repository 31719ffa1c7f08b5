package io.github.broadside.skirmish;

import io.github.broadside.core.Event;
import io.github.broadside.core.Result;
import io.github.broadside.core.json.Kind;
import io.vavr.control.Option;

/** Something that happened in a skirmish. Those declared here mark the passing of rounds, turns and seats. */
public sealed interface SkirmishEvent extends Event
        permits CombatEvent,
                HuntEvent,
                CardEvent,
                SkirmishEvent.RoundBegan,
                SkirmishEvent.SpotPassed,
                SkirmishEvent.TurnBegan,
                SkirmishEvent.SeatOut,
                SkirmishEvent.Ended {
    /** A round began, and the Black Spot was dealt. */
    @Kind("round")
    record RoundBegan(int round, String holder) implements SkirmishEvent {
        @Override
        public String sentence() {
            return "Round " + round + ": " + holder + " has the Black Spot.";
        }

        @Override
        public boolean isHeading() {
            return true;
        }
    }

    /** The Black Spot went to the left. */
    @Kind("spot-passed")
    record SpotPassed(String from, String to) implements SkirmishEvent {
        @Override
        public String sentence() {
            return from + " passes the Black Spot to " + to + ", who must go first.";
        }
    }

    /** A turn began. */
    @Kind("turn")
    record TurnBegan(String seat, boolean captain) implements SkirmishEvent {
        @Override
        public String sentence() {
            return seat + "'s turn" + (captain ? ", as Captain." : ".");
        }

        @Override
        public boolean isHeading() {
            return true;
        }
    }

    /** A seat has no pirates left, or has conceded. */
    @Kind("seat-out")
    record SeatOut(String seat) implements SkirmishEvent {
        @Override
        public String sentence() {
            return seat + " is out of the game.";
        }
    }

    /** The game is over. */
    @Kind("ended")
    record Ended(Option<String> winner, String reason) implements SkirmishEvent {
        @Override
        public String sentence() {
            if (winner.isEmpty()) {
                return reason.equals(Result.ROUND_CAP) ? "Night falls, and nobody has won." : "Nobody is left alive.";
            }
            boolean treasure = reason.equals(Skirmish.CHEST_ABOARD);
            return winner.get()
                    + (treasure ? " has the chest and the ship, and wins!" : " is the last left, and wins!");
        }
    }
}
