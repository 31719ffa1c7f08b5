package io.github.broadside.skirmish.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Playbook;
import io.github.broadside.core.playbook.Portfolio;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.state.Clock.Phase;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.control.Option;

/** What the skirmish knows about playing itself well. */
public final class SkirmishPlaybook implements Playbook<SkirmishState, SkirmishAction> {
    @Override
    public Option<Portfolio<SkirmishState, SkirmishAction>> portfolio(
            Decision<SkirmishState, SkirmishAction> decision, int iterations) {
        return Option.some(new SkirmishPortfolio(decision, iterations));
    }

    @Override
    public Weights heuristicWeights() {
        return SkirmishBot.HABITS;
    }

    @Override
    public Bot<SkirmishState, SkirmishAction> heuristic(Weights weights) {
        return new SkirmishBot(weights);
    }

    @Override
    public Weights evaluationWeights() {
        return SkirmishEvaluation.FITTED;
    }

    @Override
    public double[] features(SkirmishState state, int seat) {
        return SkirmishEvaluation.features(SkirmishPosition.of(state), seat);
    }

    /** Lines end as a turn starts. */
    @Override
    public boolean isJudged(SkirmishState state) {
        var position = SkirmishPosition.of(state);
        return position.asked() instanceof Turn turn
                && position.clock().phase() == Phase.MOVE
                && !position.any(piece -> position.hasRolled(piece) && Sides.moverOf(position, piece) == turn.seat());
    }
}
