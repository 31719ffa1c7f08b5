package io.github.broadside.core.bot;

import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Information-set Monte Carlo tree search, for any game. It is handed only its seat's view. Each iteration samples the
 * secrets from that view, plays down the tree on the bot's own dice with every seat out for itself, and scores the end
 * with {@link Game#evaluate}, or else by playing on. It plays what the {@linkplain Game#heuristic heuristic} advises
 * unless another action proves clearly better.
 *
 * <p>It keeps nothing between decisions, so one search can serve any number of seats and threads.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class TreeSearch<S, A> implements NamedBot<S, A> {
    /** The most iterations for one decision. */
    public static final int MAX_ITERATIONS = 10_000_000;

    private final int iterations;
    private final @Nullable Duration time;

    private TreeSearch(int iterations, @Nullable Duration time) {
        this.iterations = iterations;
        this.time = time;
    }

    static <S, A> TreeSearch<S, A> of(int iterations) {
        if (iterations < 1 || iterations > MAX_ITERATIONS) {
            throw new IllegalArgumentException(
                    "A search has 1 to " + MAX_ITERATIONS + " iterations, not " + iterations);
        }
        return new TreeSearch<>(iterations, null);
    }

    static <S, A> TreeSearch<S, A> of(Duration time) {
        if (time.isNegative() || time.isZero()) {
            throw new IllegalArgumentException("A search needs more than no time, not " + time);
        }
        return new TreeSearch<>(MAX_ITERATIONS, time);
    }

    @Override
    public String name() {
        return time == null ? "mcts:" + iterations : "mcts:" + time.toMillis() + "ms";
    }

    @Override
    public A choose(Decision<S, A> decision) {
        return analyse(decision).choice();
    }

    /** Searches as {@link #choose} does, and says what it considered. */
    public Analysis<A> analyse(Decision<S, A> decision) {
        return Shortlist.search(decision, new Effort(iterations, time));
    }

    @Override
    public String toString() {
        return name();
    }
}
