package io.github.broadside.core.bot;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Which games a run plays, and how. */
record Schedule(
        long first,
        long games,
        long seed,
        int threads,
        @Nullable Duration timeLimit,
        LongConsumer progress,
        Consumer<Forfeit> forfeits) {
    private static final int USUAL_GAMES = 100;

    static Schedule usual() {
        int cores = Math.min(Arena.MAX_THREADS, Runtime.getRuntime().availableProcessors());
        return new Schedule(0, USUAL_GAMES, 0, cores, null, played -> {}, forfeit -> {});
    }

    Schedule range(long from, long count) {
        if (count < 1 || count > Arena.MAX_GAMES) {
            throw new IllegalArgumentException("A run has 1 to " + Arena.MAX_GAMES + " games, not " + count);
        }
        if (from < 0 || from > Arena.MAX_GAMES - count) {
            throw new IllegalArgumentException("Games are numbered from 0 up to " + Arena.MAX_GAMES + ", so " + count
                    + " cannot start at " + from);
        }
        return new Schedule(from, count, seed, threads, timeLimit, progress, forfeits);
    }

    Schedule withSeed(long root) {
        return new Schedule(first, games, root, threads, timeLimit, progress, forfeits);
    }

    Schedule withThreads(int count) {
        if (count < 1 || count > Arena.MAX_THREADS) {
            throw new IllegalArgumentException("A run has 1 to " + Arena.MAX_THREADS + " threads, not " + count);
        }
        return new Schedule(first, games, seed, count, timeLimit, progress, forfeits);
    }

    Schedule withTimeLimit(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("A time limit must be more than 0, not " + limit);
        }
        return new Schedule(first, games, seed, threads, limit, progress, forfeits);
    }

    Schedule withProgress(LongConsumer listener) {
        return new Schedule(first, games, seed, threads, timeLimit, listener, forfeits);
    }

    Schedule withForfeits(Consumer<Forfeit> listener) {
        return new Schedule(first, games, seed, threads, timeLimit, progress, listener);
    }

    /** For one of several runs in a row, whose progress is counted from the start of the first. */
    Schedule afterRuns(int runs) {
        return withProgress(played -> progress.accept(runs * games + played));
    }
}
