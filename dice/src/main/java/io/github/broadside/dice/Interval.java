package io.github.broadside.dice;

import java.util.Locale;

/** A 95% confidence interval for a chance or a score. */
public record Interval(double low, double high) {
    private static final double Z_95 = 1.959963984540054;

    /** Wilson's interval for so many successes in so many trials. Half a success counts, as a draw does. */
    public static Interval wilson(double successes, long trials) {
        if (trials == 0) {
            return new Interval(0, 1);
        }
        double share = successes / trials;
        double pull = Z_95 * Z_95 / trials;
        double centre = (share + pull / 2) / (1 + pull);
        double reach = Z_95 * StrictMath.sqrt(share * (1 - share) / trials + pull / (4 * trials)) / (1 + pull);
        return new Interval(share == 0 ? 0 : centre - reach, share == 1 ? 1 : centre + reach);
    }

    /** Whether a value lies within it. */
    public boolean contains(double value) {
        return low <= value && value <= high;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.3f to %.3f", low, high);
    }
}
