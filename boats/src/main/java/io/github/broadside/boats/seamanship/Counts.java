package io.github.broadside.boats.seamanship;

/** Checks and words counts of things. */
final class Counts {
    /** Far more than any table holds, and small enough that no sum of counts overflows. */
    private static final int MOST = 1_000_000;

    private Counts() {}

    static int require(int count, String things) {
        if (count < 0 || count > MOST) {
            throw new IllegalArgumentException("The number of " + things + " must be 0 to " + MOST + ", not " + count);
        }
        return count;
    }

    /** A score on a D6 at or below which something happens, where 0 is never. */
    static int requireScore(int score, String what) {
        if (score < 0 || score > 6) {
            throw new IllegalArgumentException("The highest D6 that " + what + " must be 0 to 6, not " + score);
        }
        return score;
    }
}
