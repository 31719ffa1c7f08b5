package io.github.broadside.fleet.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.state.FleetPosition;
import io.vavr.control.Option;

/** The fleet's plans for a search, and its weights for a tuner. */
public final class FleetPlaybook implements Playbook<FleetState, FleetAction> {
    @Override
    public Option<Portfolio<FleetState, FleetAction>> portfolio(
            Decision<FleetState, FleetAction> decision, int iterations) {
        return Option.some(new FleetPortfolio(decision, iterations));
    }

    @Override
    public Weights heuristicWeights() {
        return FleetBot.HABITS;
    }

    @Override
    public Bot<FleetState, FleetAction> heuristic(Weights weights) {
        return new FleetBot(weights);
    }

    @Override
    public Weights evaluationWeights() {
        return FleetEvaluation.WEIGHTS;
    }

    /** Where fire is about to be given, or a side is about to move its first ship. */
    @Override
    public boolean isJudged(FleetState state) {
        FleetPosition battle = FleetPosition.of(state);
        int squadron = battle.turn().squadron();
        return battle.phase() == Phase.FIRING
                || battle.turn().waiting().size()
                        == battle.ships().count(ship -> ship.squadron() == squadron && ship.masts() > 0);
    }

    @Override
    public double[] features(FleetState state, int seat) {
        return FleetEvaluation.features(FleetPosition.of(state), seat);
    }
}
