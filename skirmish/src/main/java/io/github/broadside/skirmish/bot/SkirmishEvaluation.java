package io.github.broadside.skirmish.bot;

import io.github.broadside.core.Result;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Array;

/** A quick guess at a seat's chances: by how far its {@link SkirmishFeature}s lead those of the rivals who matter. */
public final class SkirmishEvaluation {
    static final Weights GUESSES = Weights.guessed(SkirmishFeature.values());
    static final Weights FITTED = GUESSES.tunedIn(SkirmishEvaluation.class.getResource("evaluation.properties"));

    private static final Array<SkirmishFeature> FEATURES = Array.of(SkirmishFeature.values());

    private SkirmishEvaluation() {}

    public static double of(SkirmishPosition state, int seat) {
        Result result = state.result();
        if (result != null) {
            return result.score(seat);
        }
        return state.isPlaying(seat) ? FITTED.score(features(state, seat)) : 0;
    }

    /** A rival matters by his chance of winning, as the guesses have it, so that the fitted weights do not feed on themselves. */
    static double[] features(SkirmishPosition state, int seat) {
        double[][] measures = new Measures(state).bySeat();
        double[] shares = new double[measures.length];
        double all = 0;
        for (int rival = 0; rival < measures.length; rival++) {
            double lead = 0;
            for (SkirmishFeature feature : FEATURES) {
                lead += feature.guess() * measures[rival][feature.ordinal()];
            }
            shares[rival] = rival != seat && state.isPlaying(rival) ? StrictMath.exp(Math.min(lead, 100)) : 0;
            all += shares[rival];
        }
        double[] features = measures[seat].clone();
        for (int rival = 0; rival < measures.length; rival++) {
            if (shares[rival] > 0) {
                double share = shares[rival] / all;
                for (int place = 0; place < features.length; place++) {
                    features[place] -= share * measures[rival][place];
                }
                features[SkirmishFeature.RIVALS.ordinal()] -= share * StrictMath.log(share);
            }
        }
        return features;
    }
}
