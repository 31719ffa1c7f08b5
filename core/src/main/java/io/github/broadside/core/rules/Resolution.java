package io.github.broadside.core.rules;

import io.github.broadside.dice.Dice;

/**
 * How a {@link Part} is resolved: a plain function of its input and the dice.
 *
 * @param <I> the part's input
 * @param <O> its result
 */
@FunctionalInterface
public interface Resolution<I, O> {
    /** Resolves it. */
    O resolve(I input, Dice dice);
}
