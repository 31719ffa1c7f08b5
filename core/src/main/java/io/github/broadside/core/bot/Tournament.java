package io.github.broadside.core.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Setup;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Vector;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * A round robin: every two bots meet in an {@link Arena}, with its rotated seats, paired dice and forfeits. Every pairing
 * is dealt the same dice. Where a game has more than two seats, the two bots take them alternately.
 *
 * <pre>{@code
 * League league = Tournament.of(Musket.game()).between(myBot, Bots.heuristic(), Bots.random()).games(200).run();
 * }</pre>
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
public final class Tournament<S, A> {
    /** The most bots. */
    public static final int MAX_BOTS = 100;

    private final Setup<S, A> setup;
    private final Vector<Entrant<S, A>> bots;
    private final Schedule schedule;

    private Tournament(Setup<S, A> setup, Vector<Entrant<S, A>> bots, Schedule schedule) {
        this.setup = setup;
        this.bots = bots;
        this.schedule = schedule;
    }

    /** A tournament of 100 games a pairing on seed 0, with nobody entered yet. */
    public static <S, A> Tournament<S, A> of(Setup<S, A> setup) {
        return new Tournament<>(setup, Vector.empty(), Schedule.usual());
    }

    /** With these bots, at least two. They are shared between threads. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final Tournament<S, A> between(Bot<S, A>... players) {
        return between(Vector.of(players));
    }

    /** With these bots, at least two. A name that is already taken gets a number: "random (2)". */
    public Tournament<S, A> between(Iterable<? extends Bot<S, A>> players) {
        Vector<Entrant<S, A>> entered = Vector.empty();
        for (Entrant<S, A> entrant : Entrant.all(players)) {
            if (entered.size() == MAX_BOTS) {
                throw new BadInputException("A tournament takes at most " + MAX_BOTS + " bots");
            }
            Vector<String> taken = entered.map(Entrant::name);
            String name = entrant.name();
            for (int number = 2; taken.contains(name); number++) {
                name = entrant.name() + " (" + number + ")";
            }
            entered = entered.append(Entrant.of(name, entrant));
        }
        return new Tournament<>(setup, entered, schedule);
    }

    /** Plays so many games in each pairing. An even number gives both bots the same dice in each seat. */
    public Tournament<S, A> games(long eachPairing) {
        return with(schedule.range(0, eachPairing));
    }

    /** Derives every game's seeds from this one. */
    public Tournament<S, A> seed(long root) {
        return with(schedule.withSeed(root));
    }

    /** Plays on so many threads. */
    public Tournament<S, A> threads(int count) {
        return with(schedule.withThreads(count));
    }

    /** Gives bots so long for each decision. */
    public Tournament<S, A> timeLimit(Duration eachDecision) {
        return with(schedule.withTimeLimit(eachDecision));
    }

    /** After each game, tells a listener how many of the {@link #totalGames} have been played. */
    public Tournament<S, A> onProgress(LongConsumer played) {
        return with(schedule.withProgress(played));
    }

    /** Tells a listener of every forfeit. */
    public Tournament<S, A> onForfeit(Consumer<Forfeit> listener) {
        return with(schedule.withForfeits(listener));
    }

    /** The games of all the pairings together. */
    public long totalGames() {
        return schedule.games() * bots.size() * (bots.size() - 1) / 2;
    }

    /** Plays every pairing. */
    public League run() {
        if (bots.size() < 2) {
            throw new BadInputException("A tournament needs at least 2 bots, not " + bots.size());
        }
        Vector<Report> pairings = Vector.empty();
        for (Vector<Entrant<S, A>> pair : bots.combinations(2)) {
            pairings = pairings.append(new Run<>(setup, pair, schedule.afterRuns(pairings.size())).play());
        }
        return new League(bots.map(Entrant::name), pairings);
    }

    private Tournament<S, A> with(Schedule changed) {
        return new Tournament<>(setup, bots, changed);
    }
}
