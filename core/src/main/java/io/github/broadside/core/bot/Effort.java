package io.github.broadside.core.bot;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Counts one decision's iterations against its budget, which may also have a time limit. */
final class Effort {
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
        iterations++;
    }

    int iterations() {
        return iterations;
    }

    /** How many iterations the whole budget will allow, at the rate so far. */
    double likelyTotal() {
        return mostTime == null ? mostIterations : iterations / spent();
    }

    /** The share of the budget that has gone, from 0 to 1. A search that is interrupted has none left. */
    double spent() {
        if (Thread.currentThread().isInterrupted()) {
            return 1;
        }
        double ofIterations = (double) iterations / mostIterations;
        if (mostTime == null) {
            return ofIterations;
        }
        double nanos = mostTime.getSeconds() * 1e9 + mostTime.getNano();
        return Math.max(ofIterations, (System.nanoTime() - start) / nanos);
    }
}
