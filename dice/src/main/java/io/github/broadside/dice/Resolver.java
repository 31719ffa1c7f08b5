package io.github.broadside.dice;

import io.vavr.collection.Vector;
import java.util.function.Function;

/**
 * A rule, written once as a plain function of its dice. Every other way to run it comes for free. It must depend on
 * nothing that changes, and its results must have {@code equals}.
 *
 * @param <T> the rule's result
 */
@FunctionalInterface
public interface Resolver<T> {
    /** Gives a lambda the methods of a resolver. */
    static <T> Resolver<T> of(Resolver<T> rule) {
        return rule;
    }

    /** Resolves the rule. */
    T roll(Dice dice);

    /** Resolves the rule on exactly these faces. Too few, too many or impossible ones are an error. */
    default T given(int... faces) {
        GivenDice script = Dice.given(faces);
        T result = roll(script);
        script.requireSpent();
        return result;
    }

    /** Starts to resolve the rule with dice that the players throw. */
    default Attempt<T> withRealDice() {
        return withRealDice(Dice.real());
    }

    /** Starts to resolve the rule with real dice, and their own source of draws. */
    default Attempt<T> withRealDice(RealDice dice) {
        return new Attempt<>(this, dice, Vector.empty(), Vector.empty());
    }

    /** The exact odds of each result. Throws {@link OverBudgetException} past {@link Budget#standard()}. */
    default Odds<T> odds() {
        return odds(Budget.standard());
    }

    /** The exact odds of each result, within a budget of one's own. */
    default Odds<T> odds(Budget budget) {
        return OddsRunner.run(this, budget);
    }

    /** A sampled estimate, for a rule with too many cases for exact odds. */
    default Estimate<T> estimate(int samples, long seed) {
        return Estimate.sample(this, samples, Dice.seeded(seed));
    }

    /** The same rule, answering a narrower question. */
    default <U> Resolver<U> map(Function<? super T, ? extends U> question) {
        return dice -> question.apply(roll(dice));
    }
}
