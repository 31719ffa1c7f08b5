package io.github.broadside.core.bot;

import io.github.broadside.core.Decision;
import io.github.broadside.core.Game;
import io.github.broadside.core.playbook.Intention;
import io.github.broadside.core.playbook.Portfolio;
import io.vavr.collection.Iterator;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo search, for any game. It is handed only its seat's view. It tries the plans of the game's {@linkplain
 * Game#playbook playbook}, or else the actions on the menu, on secrets sampled from that view and on the bot's own dice, and
 * scores each line with {@link Game#evaluate} or by playing it out. It plays what the {@linkplain Game#heuristic heuristic}
 * advises unless something else proves clearly better.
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
        return TreeSearch.<S, A>of(MAX_ITERATIONS).within(time);
    }

    /** This search, but thinking no longer than this over a decision. Only a game in which it is never hurried repeats. */
    public TreeSearch<S, A> within(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("A search needs more than no time, not " + limit);
        }
        return new TreeSearch<>(iterations, limit);
    }

    @Override
    public String name() {
        return time == null || iterations < MAX_ITERATIONS ? "mcts:" + iterations : "mcts:" + time.toMillis() + "ms";
    }

    @Override
    public A choose(Decision<S, A> decision) {
        return analyse(decision).choice();
    }

    /** Searches as {@link #choose} does, and says what it considered. */
    public Analysis<A> analyse(Decision<S, A> decision) {
        var effort = new Effort(iterations, time);
        Game<S, A> game = decision.game();
        A advised = game.heuristic().choose(decision);
        Option<Portfolio<S, A>> portfolio =
                game.playbook().flatMap(book -> book.portfolio(decision, effort.expected()));
        Iterator<Intention<S, A>> others =
                portfolio.isDefined() ? Iterator.ofAll(portfolio.get().intentions()) : restOfMenu(decision, advised);
        if (!others.hasNext()) {
            return new Analysis<>(game, advised, advised, 0, Vector.empty());
        }
        var trials = new Trials<S>(
                decision.dice(),
                dice -> portfolio.isDefined()
                        ? portfolio.get().imagine(decision, dice)
                        : game.sample(decision.view(), decision.seat(), dice));
        Lookahead<S, A> lookahead = portfolio.isDefined()
                ? new Playouts<>(decision, portfolio.get(), trials.first(), effort)
                : new Tree<>(decision, trials.first(), effort);
        return new Shortlist<>(game, trials, lookahead, effort).compare(advised, others);
    }

    private Iterator<Intention<S, A>> restOfMenu(Decision<S, A> decision, A advised) {
        var shuffled = new Shuffled<>(decision.menu());
        return Iterator.<A>iterate(() -> shuffled.nextBut(advised, decision.dice()))
                .map(action -> Intention.of("", action));
    }

    @Override
    public String toString() {
        return name();
    }
}
