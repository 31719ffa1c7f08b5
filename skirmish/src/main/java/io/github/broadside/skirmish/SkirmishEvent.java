package io.github.broadside.skirmish;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.Result;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Says;
import io.vavr.control.Option;

/** Something that happened in a skirmish. Those declared here mark the passing of rounds, turns and seats. */
public sealed interface SkirmishEvent extends Event.Worded
        permits CombatEvent,
                HuntEvent,
                CardEvent,
                SkirmishEvent.RoundBegan,
                SkirmishEvent.SpotPassed,
                SkirmishEvent.TurnBegan,
                SkirmishEvent.SeatOut,
                SkirmishEvent.Ended {
    /** An event from its {@link #toJson JSON}. */
    @JsonCreator
    static SkirmishEvent fromJson(Json json) {
        return Skirmish.GAME.read(json.without("sentence"), SkirmishEvent.class);
    }

    /** A round began, and the Black Spot was dealt. */
    @Kind("round")
    @Says("Round {round}: {holder} has the Black Spot.")
    record RoundBegan(int round, String holder) implements SkirmishEvent, Event.Heading {}

    /** The Black Spot went to the left. */
    @Kind("spot-passed")
    @Says("{from} passes the Black Spot to {to}, who must go first.")
    record SpotPassed(String from, String to) implements SkirmishEvent {}

    /** A turn began. */
    @Kind("turn")
    @Says("{seat}'s turn{captain?, as Captain|}.")
    record TurnBegan(String seat, boolean captain) implements SkirmishEvent, Event.Heading {}

    /** A seat has no pirates left, or has conceded. */
    @Kind("seat-out")
    @Says("{seat} is out of the game, with no pirates left to lead.")
    record SeatOut(String seat) implements SkirmishEvent {
        @Override
        public Option<Highlight> highlight() {
            return Option.some(Highlight.decisive("Side out"));
        }
    }

    /** The game is over. */
    @Kind("ended")
    record Ended(Option<String> winner, String reason) implements SkirmishEvent {
        @Override
        public String sentence() {
            if (winner.isEmpty()) {
                return reason.equals(Result.ROUND_CAP)
                        ? "Night falls on the last round, and nobody has won."
                        : "Nobody is left alive, so nobody wins.";
            }
            return winner.get()
                    + switch (reason) {
                        case Skirmish.CHEST_ABOARD ->
                            " wins: the treasure is aboard the ship, and nobody is left on deck to dispute it.";
                        case Skirmish.LAST_ALIVE -> " wins, as the only side with pirates left alive.";
                        default -> " wins, as every other side has given up or been wiped out.";
                    };
        }
    }
}
