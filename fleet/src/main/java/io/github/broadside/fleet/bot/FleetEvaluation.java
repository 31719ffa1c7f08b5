package io.github.broadside.fleet.bot;

import static io.github.broadside.fleet.bot.FleetFeature.AHEAD_AT_THE_CAP;
import static io.github.broadside.fleet.bot.FleetFeature.CORNERED;
import static io.github.broadside.fleet.bot.FleetFeature.HANDINESS;
import static io.github.broadside.fleet.bot.FleetFeature.MASTS;
import static io.github.broadside.fleet.bot.FleetFeature.NEXT_INITIATIVE;
import static io.github.broadside.fleet.bot.FleetFeature.SCATTER;
import static io.github.broadside.fleet.bot.FleetFeature.SHARE_OF_MASTS;
import static io.github.broadside.fleet.bot.FleetFeature.STRIKE_NEXT_TURN;
import static io.github.broadside.fleet.bot.FleetFeature.STRIKE_SIDE_BY_SIDE;
import static io.github.broadside.fleet.bot.FleetFeature.STRIKE_THIS_TURN;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.fleet.FleetRules.Sequence;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import java.util.Arrays;

/** Guesses who will win, from the {@link FleetFeature}s of a {@link Forecast}. */
public final class FleetEvaluation {
    static final Weights WEIGHTS =
            Weights.guessed(FleetFeature.values()).tunedIn(FleetEvaluation.class.getResource("evaluation.properties"));

    /** The round cap begins to matter so many turns before it. */
    private static final double LAST_TURNS = 8;

    private FleetEvaluation() {}

    /** A seat's likely score, from 0 to 1. */
    public static double score(FleetPosition battle, int seat) {
        if (battle.result().isDefined()) {
            return battle.result().get().score(seat);
        }
        return battle.isPlaying(seat) ? WEIGHTS.score(features(battle, seat)) : 0;
    }

    /** At the start of a turn, as if its initiative had not been rolled. The holder had it in the turn before. */
    static double beforeTheRoll(FleetPosition battle, int holder, int seat) {
        return WEIGHTS.score(features(battle, new Forecast(battle), holder, seat));
    }

    static double[] features(FleetPosition battle, int seat) {
        return features(battle, new Forecast(battle).toTheTurnsEnd(), battle.initiative(), seat);
    }

    private static double[] features(FleetPosition battle, Forecast forecast, int holder, int seat) {
        int side = battle.squadrons().get(seat).side();
        double[] own = figures(battle, forecast, holder, side);
        double[] enemy = figures(battle, forecast, holder, 1 - side);
        double[] features = new double[own.length];
        Arrays.setAll(features, feature -> own[feature] - enemy[feature]);
        double lateness = Math.max(0, 1 - (battle.rules().roundCap() - battle.round()) / LAST_TURNS);
        features[AHEAD_AT_THE_CAP.ordinal()] = lateness * Sketch.within(-1, features[AHEAD_AT_THE_CAP.ordinal()], 1);
        return features;
    }

    private static double[] figures(FleetPosition battle, Forecast forecast, int holder, int side) {
        double all = Tolerance.EPSILON;
        double masts = Tolerance.EPSILON;
        double handiness = 0;
        double x = 0;
        double y = 0;
        for (int place = 0; place < forecast.masts.length; place++) {
            Sketch ship = forecast.ships.get(place);
            double own = ship.vessel().side() == side ? forecast.masts[place] : 0;
            all += forecast.masts[place];
            masts += own;
            handiness += own * (ship.rig().turns() - 3);
            x += own * ship.x();
            y += own * ship.y();
        }
        double luck = Math.sqrt(all + 1);
        double next = Forecast.chanceOfNextInitiative(battle, holder, side);
        Sequence sequence = battle.rules().sequence();
        double[] figures = new double[WEIGHTS.all().size()];
        figures[MASTS.ordinal()] = masts / luck;
        figures[SHARE_OF_MASTS.ordinal()] = masts / (all + 1);
        figures[HANDINESS.ordinal()] = handiness / luck;
        figures[SCATTER.ordinal()] = distance(forecast, side, Point.at(x / masts, y / masts)) / all;
        figures[CORNERED.ordinal()] = distance(forecast, side, battle.table().centre()) / masts;
        figures[AHEAD_AT_THE_CAP.ordinal()] = masts;
        if (sequence != Sequence.SIMULTANEOUS_FIRE) {
            FleetFeature strike = sequence == Sequence.PHASED ? STRIKE_NEXT_TURN : STRIKE_SIDE_BY_SIDE;
            figures[STRIKE_THIS_TURN.ordinal()] = forecast.strikes[side] / luck;
            figures[strike.ordinal()] = next * forecast.strikeNextTurn(side) / luck;
            figures[NEXT_INITIATIVE.ordinal()] = next;
        }
        return figures;
    }

    /** The distances of all a side's masts from a point, in moves. */
    private static double distance(Forecast forecast, int side, Point point) {
        double sum = 0;
        for (int place = 0; place < forecast.masts.length; place++) {
            Vessel ship = forecast.ships.get(place).vessel();
            sum += ship.side() == side ? forecast.masts[place] * ship.centre().distanceTo(point) : 0;
        }
        return sum / Allowance.FULL_MOVE;
    }
}
