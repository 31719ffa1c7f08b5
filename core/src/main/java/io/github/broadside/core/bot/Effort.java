package io.github.broadside.core.bot;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Counts one decision's iterations against its budget, which may also have a time limit. */
final class Effort {
    /** Breaks off a search whose time is up, or whose thread is interrupted, in the middle of a long line. */
    static final class OutOfTime extends RuntimeException {
        private static final long serialVersionUID = 1L;

        OutOfTime() {
            super(null, null, false, false);
        }
    }

    /** What a plan is told to expect of a search against the clock. */
    private static final int ITERATIONS_A_MILLISECOND = 20;

    private final int mostIterations;
    private final @Nullable Duration mostTime;
    private final long start;
    private int iterations;

    Effort(int mostIterations, @Nullable Duration mostTime) {
        this.mostIterations = mostIterations;
        this.mostTime = mostTime;
        this.start = System.nanoTime();
    }

    void count() {
        if (timeSpent() >= 1) {
            throw new OutOfTime();
        }
        iterations++;
    }

    int iterations() {
        return iterations;
    }

    /** How many iterations the budget should allow, as far as can be told beforehand. */
    int expected() {
        double timely = mostTime == null ? mostIterations : nanos(mostTime) / 1e6 * ITERATIONS_A_MILLISECOND;
        return (int) Math.max(1, Math.min(mostIterations, timely));
    }

    /** How many more iterations it will allow, at the rate so far. */
    double likelyLeft() {
        return iterations / spent() - iterations;
    }

    /** The share of the budget that has gone, from 0 to 1. A search that is interrupted has none left. */
    double spent() {
        return Math.max((double) iterations / mostIterations, timeSpent());
    }

    private double timeSpent() {
        if (Thread.currentThread().isInterrupted()) {
            return 1;
        }
        return mostTime == null ? 0 : (System.nanoTime() - start) / nanos(mostTime);
    }

    private static double nanos(Duration time) {
        return time.getSeconds() * 1e9 + time.getNano();
    }
}
