package io.github.broadside.core.bot;

import java.util.Arrays;

/**
 * Bradley-Terry ratings on the Elo scale: the strengths that make the results likeliest. Unlike Elo's running updates,
 * they do not depend on the order of the games.
 */
final class Ratings {
    private static final double AVERAGE = 1_500;
    private static final double POINTS_FOR_TEN_TO_ONE = 400;
    private static final int MOST_PASSES = 10_000;
    private static final double SETTLED = 1e-10;

    private Ratings() {}

    /** From the points that each bot took off each other. One draw is added to each pairing, to keep a clean sweep finite. */
    static double[] fit(double[][] points) {
        double[] strength = new double[points.length];
        Arrays.fill(strength, 1);
        double change = 1;
        for (int pass = 0; pass < MOST_PASSES && change > SETTLED; pass++) {
            change = 0;
            for (int bot = 0; bot < strength.length; bot++) {
                double better = refit(bot, strength, points);
                change = Math.max(change, Math.abs(better / strength[bot] - 1));
                strength[bot] = better;
            }
        }
        double[] logs = Arrays.stream(strength).map(StrictMath::log10).toArray();
        double middle = Arrays.stream(logs).sum() / logs.length;
        return Arrays.stream(logs)
                .map(log -> AVERAGE + POINTS_FOR_TEN_TO_ONE * (log - middle))
                .toArray();
    }

    /** At the best fit, a bot's wins and losses balance when each is weighed by how unexpected it was. */
    private static double refit(int bot, double[] strength, double[][] points) {
        double won = 0;
        double lost = 0;
        for (int other = 0; other < strength.length; other++) {
            if (other != bot) {
                double both = strength[bot] + strength[other];
                won += (points[bot][other] + 0.5) * strength[other] / both;
                lost += (points[other][bot] + 0.5) / both;
            }
        }
        return won / lost;
    }
}
