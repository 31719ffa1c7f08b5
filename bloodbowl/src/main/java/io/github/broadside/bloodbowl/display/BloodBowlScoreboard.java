package io.github.broadside.bloodbowl.display;

import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The score, and all that each crew has off the raft. */
public final class BloodBowlScoreboard {
    private static final String GOAL = "Carry the ball into the far end zone more often than the other ";

    private BloodBowlScoreboard() {}

    public static Scoreboard of(BloodBowlState state) {
        return Vector.range(0, 2)
                .foldLeft(
                        Scoreboard.of(
                                state.rules().goal(GOAL + state.rules().venue().wording("crew.", "team."))),
                        (board, seat) -> board.side(
                                seat, state.crew(seat).name(), String.valueOf(state.score(seat)), has(state, seat)));
    }

    private static Seq<String> has(BloodBowlState state, int seat) {
        Seq<PlayerStatus> crew = state.players(seat).map(Player::status);
        return Vector.of(turn(state, seat), Phrases.count(state.reRolls(seat), "re-roll"))
                .appendAll(count(crew, PlayerStatus.RESERVE, "in reserve"))
                .appendAll(count(crew, PlayerStatus.COLLAPSED, "collapsed"))
                .appendAll(count(crew, PlayerStatus.KNOCKED_OUT, "knocked out"))
                .appendAll(count(crew, PlayerStatus.CASUALTY, "hurt"))
                .appendAll(count(crew, PlayerStatus.DEAD, "dead"))
                .appendAll(count(crew, PlayerStatus.SENT_OFF, "sent off"))
                .appendAll(Option.when(
                        state.piecesOfEight(seat) > 0,
                        Phrases.grouped(state.piecesOfEight(seat))
                                + state.rules().market().wording(" pieces of eight", " to spend")))
                .appendAll(Option.when(
                        state.hasSurgeon(seat), state.rules().medic().title()))
                .appendAll(Vector.of(Contraband.values())
                        .flatMap(item -> Vector.fill(state.stock(seat, item), item.title())));
    }

    private static String turn(BloodBowlState state, int seat) {
        if (state.half() == 0) {
            return "before the match";
        }
        return (state.half() > 2 ? "overtime" : "half " + state.half()) + ", turn " + state.turn(seat) + " of "
                + Clock.TURNS;
    }

    private static Option<String> count(Seq<PlayerStatus> crew, PlayerStatus status, String words) {
        int count = crew.count(status::equals);
        return Option.when(count > 0, count + " " + words);
    }
}
