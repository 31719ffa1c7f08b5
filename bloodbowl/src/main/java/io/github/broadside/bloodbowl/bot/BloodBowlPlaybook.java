package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.core.playbook.Weights;
import io.vavr.control.Option;

/** What the game knows about playing itself, with the weights that self-play has found. */
public final class BloodBowlPlaybook implements Playbook<BloodBowlState, BloodBowlAction> {
    static final Weights HABITS =
            Weights.guessed(BloodBowlHabit.values()).tunedIn(BloodBowlBot.class.getResource("heuristic.properties"));

    @Override
    public Option<Portfolio<BloodBowlState, BloodBowlAction>> portfolio(
            Decision<BloodBowlState, BloodBowlAction> decision, int iterations) {
        return Option.some(new BloodBowlPortfolio(decision, iterations));
    }

    @Override
    public Weights heuristicWeights() {
        return HABITS;
    }

    @Override
    public Bot<BloodBowlState, BloodBowlAction> heuristic(Weights weights) {
        return new BloodBowlBot(weights);
    }

    @Override
    public Weights evaluationWeights() {
        return BloodBowlEvaluation.WEIGHTS;
    }

    @Override
    public double[] features(BloodBowlState state, int seat) {
        return BloodBowlEvaluation.features(state, seat);
    }

    @Override
    public boolean isJudged(BloodBowlState state) {
        return BloodBowlEvaluation.isAtAStart(state);
    }
}
