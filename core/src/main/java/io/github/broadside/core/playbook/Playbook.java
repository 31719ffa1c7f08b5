package io.github.broadside.core.playbook;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.vavr.control.Option;

/**
 * What a game knows about playing itself well. A search takes its plans from here, and a tuner the weights of its heuristic
 * and its evaluation.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public interface Playbook<S, A> {
    /**
     * The plans for a search to choose among, given about so many iterations. With none, it searches the menu action by
     * action.
     */
    Option<Portfolio<S, A>> portfolio(Decision<S, A> decision, int iterations);

    /** The weights of the game's own heuristic. */
    Weights heuristicWeights();

    /** The heuristic, with other values for those weights. */
    Bot<S, A> heuristic(Weights weights);

    /** The weights with which the game's evaluation {@linkplain Weights#score scores} its features. */
    Weights evaluationWeights();

    /** How a seat stands in a game that is not over: a number for each of the evaluation's weights, in their order. */
    double[] features(S state, int seat);

    /** Whether the evaluation is fitted to a position like this, because it is one where the portfolio's lines end. */
    default boolean isJudged(S state) {
        return true;
    }
}
