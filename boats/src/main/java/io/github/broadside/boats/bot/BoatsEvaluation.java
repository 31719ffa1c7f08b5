package io.github.broadside.boats.bot;

import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.core.playbook.Weights;

/** A guess at who will win, from when each side should be home and what lies in its way. */
public final class BoatsEvaluation {
    /** The weights as fitted. */
    public static final Weights WEIGHTS =
            Weights.guessed(BoatsFeature.values()).tunedIn(BoatsEvaluation.class.getResource("evaluation.properties"));

    /** Smaller leads than this are mostly false. */
    public static final double MARGIN = 0.01;

    /** Beyond about so many turns, a lead counts for less and less. */
    private static final double CLEAR_LEAD = 6;

    private BoatsEvaluation() {}

    /** A seat's likely score, from 0 to 1. */
    public static double of(BoatsPosition race, int seat) {
        return race.result().isDefined() ? race.result().get().score(seat) : WEIGHTS.score(features(race, seat));
    }

    /** A number for each {@link BoatsFeature}. */
    static double[] features(BoatsPosition race, int seat) {
        var ours = new Standing(race, seat);
        var theirs = new Standing(race, 1 - seat);
        ours.meet(theirs);
        theirs.meet(ours);
        double[] features = new double[BoatsFeature.values().length];
        for (BoatsFeature feature : BoatsFeature.values()) {
            features[feature.ordinal()] = ours.count(feature) - theirs.count(feature);
        }
        boolean racing = ours.home() < Forecast.NEVER && theirs.home() < Forecast.NEVER;
        double lead = racing ? eased(theirs.home() - ours.home()) : 0;
        double hindered = racing ? eased(theirs.homeAtLast() - ours.homeAtLast()) : 0;
        double first = Math.min(ours.homeAtLast(), theirs.homeAtLast());
        boolean unfinished = first >= Math.min(Forecast.NEVER, race.rules().roundCap() - race.round() + 1);
        features[BoatsFeature.LEAD.ordinal()] = lead;
        features[BoatsFeature.HINDERED_LEAD.ordinal()] = hindered;
        features[BoatsFeature.LATE_LEAD.ordinal()] = hindered / (1 + first);
        features[BoatsFeature.DECIDING_SALVAGE.ordinal()] = unfinished ? features[BoatsFeature.SALVAGE.ordinal()] : 0;
        return features;
    }

    private static double eased(double turns) {
        return turns / (1 + Math.abs(turns) / CLEAR_LEAD);
    }
}
