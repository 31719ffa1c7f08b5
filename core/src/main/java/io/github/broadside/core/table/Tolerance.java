package io.github.broadside.core.table;

/** The one allowance for rounding in every measurement, so that a distance that is exactly at a limit is within it. */
public final class Tolerance {
    /** Differences smaller than this, in the game's own unit, count as none. */
    public static final double EPSILON = 1e-7;

    private Tolerance() {}

    /** Whether a measurement is within an inclusive limit. */
    public static boolean atMost(double measured, double limit) {
        return measured <= limit + EPSILON;
    }

    /** A measurement rounded down, where 4.99999999 counts as 5. */
    public static int floor(double measured) {
        return (int) Math.floor(measured + EPSILON);
    }

    /** A measurement rounded up, where 40.00000001 counts as 40. */
    public static int ceil(double measured) {
        return (int) Math.ceil(measured - EPSILON);
    }
}
