package io.github.broadside.core.playbook;

import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import io.github.broadside.dice.Dice;
import io.vavr.control.Option;

/**
 * The intentions that are worth weighing at one decision, and how far to play each before it is judged. A search plays lines
 * of each, and of the heuristic's choice, in which the seat follows the intention and the heuristic decides all else.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public interface Portfolio<S, A> {
    /** The likeliest first, because a small budget reaches only some. With none, the heuristic's choice is played at once. */
    Iterable<Intention<S, A>> intentions();

    /**
     * The seat's likely score if it follows an intention, where the game can work that out with no dice. That counts as one
     * iteration, and no lines are played. The heuristic's choice is asked about too, as an intention of one action.
     */
    default Option<Double> foresee(Intention<S, A> intention) {
        return Option.none();
    }

    /** Whether a line of so many decisions has gone far enough for a first opinion, which makes the shortlist. */
    default boolean isCarriedOut(S state, int decisions) {
        return true;
    }

    /** Whether a line that has been carried out has gone far enough to be judged, as it has once the enemy has answered. */
    default boolean isAnswered(S state, int decisions) {
        return true;
    }

    /**
     * For a first opinion, a line that is at least this likely follows every outcome of its next action, by their exact odds.
     * Other lines roll dice, as all do where this is above 1 or the seat has secrets to guess.
     */
    default double exactDownTo() {
        return 1;
    }

    /** How many decisions of a line count as one iteration. A line never counts as less than one. */
    default int decisionsAnIteration() {
        return 1;
    }

    /**
     * Whether lines often come to equal states, as they do where dice have few outcomes and nothing is hidden. The search then
     * asks {@link #playOn} and {@link #evaluate} once in each. Only a line's first action and those new answers count as decisions.
     */
    default boolean linesMeet() {
        return false;
    }

    /** Decides whatever the intention does not, for every seat. It may be a quicker bot than the heuristic. */
    default A playOn(Decision<S, A> decision) {
        return decision.game().heuristic().choose(decision);
    }

    /** A full state that fits the seat's view. It may favour the secrets that the seat has reason to suspect. */
    default S imagine(Decision<S, A> decision, Dice dice) {
        return decision.game().sample(decision.view(), decision.seat(), dice);
    }

    /** The seat's likely score at the end of a line, in a game that is not over. With none, each line is played to the game's end. */
    default Option<Double> evaluate(Game<S, A> game, S state, int seat) {
        return game.evaluate(state, seat);
    }
}
