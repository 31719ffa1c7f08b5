package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.state.Clock;

/** A quick estimate of who will win: the score, the chance of the next touchdown, and who is left to play. */
public final class BloodBowlEvaluation {
    /** It does not see cages or marking, which can be worth about this much. */
    public static final double MARGIN = 0.03;

    /** The worth, in touchdowns, of an action that is still to be taken. */
    private static final double TEMPO = 0.03;

    private BloodBowlEvaluation() {}

    /** A seat's expected result, from 0 to 1. The two seats' add up to 1. */
    public static double of(BloodBowlState state, int seat) {
        if (state.result().isDefined()) {
            return state.result().get().score(seat);
        }
        double turnsLeft = Clock.TURNS - (state.turn(0) + state.turn(1)) / 2.0 + (state.half() <= 1 ? Clock.TURNS : 0);
        double timeLeft = (turnsLeft + 0.5) / (2 * Clock.TURNS);
        double lead = state.score(0)
                - state.score(1)
                + threat(state, 0)
                - threat(state, 1)
                + TEMPO * (yetToAct(state, 0) - yetToAct(state, 1))
                + 0.22 * StrictMath.sqrt(timeLeft) * (muscle(state, 0) - muscle(state, 1));
        double home = 1 / (1 + StrictMath.exp(-lead / (0.3 + 0.6 * timeLeft)));
        return seat == 0 ? home : 1 - home;
    }

    /** The actions that a turnover would cost a crew. */
    private static int yetToAct(BloodBowlState state, int seat) {
        if (!state.activeSeat().contains(seat)) {
            return 0;
        }
        return state.players(seat).count(player -> player.isOnRaft() && !player.hasActed());
    }

    /** Roughly the chance that a crew scores in this drive. */
    private static double threat(BloodBowlState state, int seat) {
        if (state.ballSquare().isEmpty()) {
            return 0;
        }
        Square ball = state.ballSquare().get();
        int toGo = Scene.toGoal(ball, seat);
        double turns = Clock.TURNS - state.turn(seat) + (state.activeSeat().contains(seat) ? 0.7 : 0);
        double inTime = Math.max(0, Math.min(1, 0.5 + (6 * turns - toGo) / 12)) * Math.min(1, turns);
        return grip(state, ball, seat) * inTime * (0.9 - 0.018 * toGo);
    }

    /** How firmly a crew has the ball, from 0 to 1. */
    private static double grip(BloodBowlState state, Square ball, int seat) {
        if (state.carrier().isDefined()) {
            boolean ours = state.carrier().get().seat() == seat;
            double exposed = 0.15 * Math.min(2, state.tackleZonesOn(ball, seat)) + 0.15 * Positioning.brink(ball);
            return ours ? 1 - exposed : 0;
        }
        double nearest = Square.LENGTH;
        for (Player player : state.players()) {
            if (player.seat() == seat && player.isStanding()) {
                nearest = Math.min(nearest, Scene.at(player).stepsTo(ball));
            }
        }
        return 0.6 / (1 + nearest / 8);
    }

    /** A crew's strength in players, counting one on his feet as 1. */
    private static double muscle(BloodBowlState state, int seat) {
        double muscle = 0.25 * state.reRolls(seat);
        for (Player player : state.players()) {
            muscle += player.seat() == seat ? fitness(player) : 0;
        }
        return muscle;
    }

    private static double fitness(Player player) {
        return switch (player.status()) {
            case STANDING -> 1 - 0.1 * Positioning.brink(Scene.at(player));
            case RESERVE -> 0.9;
            case PRONE -> 0.8;
            case STUNNED, SWIMMING, COLLAPSED -> 0.6;
            case KNOCKED_OUT -> 0.3;
            case CASUALTY, DEAD, SENT_OFF -> 0;
        };
    }
}
