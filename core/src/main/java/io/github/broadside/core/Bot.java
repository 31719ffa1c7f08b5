package io.github.broadside.core;

/**
 * A player that is a function of what its seat can see. One that keeps no state, and takes its luck from the decision's
 * own dice, plays the same game every time and can be shared between threads.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
@FunctionalInterface
public interface Bot<S, A> {
    /** A bot that picks from the menu at random. */
    static <S, A> Bot<S, A> random() {
        return decision -> decision.menu().pick(decision.dice());
    }

    /** Chooses any legal action, on the menu or not. */
    A choose(Decision<S, A> decision);
}
