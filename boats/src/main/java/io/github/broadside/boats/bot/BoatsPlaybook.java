package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.core.playbook.Weights;
import io.vavr.control.Option;

/** The coxswain's plans and weights. */
public final class BoatsPlaybook implements Playbook<BoatsState, BoatsAction> {
    @Override
    public Option<Portfolio<BoatsState, BoatsAction>> portfolio(
            Decision<BoatsState, BoatsAction> decision, int iterations) {
        return Option.some(new BoatsPortfolio(decision, iterations));
    }

    @Override
    public Weights heuristicWeights() {
        return BoatsBot.HABITS;
    }

    @Override
    public Bot<BoatsState, BoatsAction> heuristic(Weights weights) {
        return new BoatsBot(weights);
    }

    @Override
    public Weights evaluationWeights() {
        return BoatsEvaluation.WEIGHTS;
    }

    @Override
    public double[] features(BoatsState state, int seat) {
        return BoatsEvaluation.features(BoatsPosition.of(state), seat);
    }

    /** Lines end as a round opens. */
    @Override
    public boolean isJudged(BoatsState state) {
        BoatsPosition race = BoatsPosition.of(state);
        return !race.turn().last()
                && race.side().busy() == 0
                && race.boats()
                        .forAll(craft ->
                                craft.work().busy() == 0 && craft.work().motion() == Craft.Motion.FREE);
    }
}
