package io.github.broadside.core.bot;

import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;

/**
 * A search that sees only its seat's view, and tries actions on states sampled from it.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class TreeSearch<S, A> implements NamedBot<S, A> {
    /** The most iterations for one decision. */
    public static final int MAX_ITERATIONS = 1_000_000;

    private static final int CANDIDATES = 8;

    private final int iterations;

    private TreeSearch(int iterations) {
        this.iterations = iterations;
    }

    static <S, A> TreeSearch<S, A> of(int iterations) {
        if (iterations < 1 || iterations > MAX_ITERATIONS) {
            throw new IllegalArgumentException(
                    "A search has 1 to " + MAX_ITERATIONS + " iterations, not " + iterations);
        }
        return new TreeSearch<>(iterations);
    }

    @Override
    public String name() {
        return "mcts:" + iterations;
    }

    @Override
    public A choose(Decision<S, A> decision) {
        Vector<A> candidates = Vector.fill(CANDIDATES, () -> decision.menu().pick(decision.dice()))
                .prepend(decision.game().heuristic().choose(decision))
                .distinct();
        int tries = Math.max(1, iterations / candidates.size());
        Vector<Double> values = candidates.map(action ->
                Vector.fill(tries, () -> value(decision, action)).sum().doubleValue());
        return candidates.get(values.indexOf(values.max().get()));
    }

    private double value(Decision<S, A> decision, A action) {
        Game<S, A> game = decision.game();
        Dice dice = decision.dice();
        Umpire umpire = Umpire.silent(dice);
        S state = game.apply(game.sample(decision.view(), decision.seat(), dice), action, umpire);
        while (game.toAct(state) != Game.NOBODY) {
            var guess = game.evaluate(state, decision.seat());
            if (guess.isDefined()) {
                return guess.get();
            }
            state = game.apply(state, game.menu(state).pick(dice), umpire);
        }
        return game.result(state).get().score(decision.seat());
    }
}
