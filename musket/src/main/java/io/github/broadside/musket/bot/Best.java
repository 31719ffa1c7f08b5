package io.github.broadside.musket.bot;

final class Best {
    private Best() {}

    /** The place of the highest worth that is above a floor, or -1. */
    static int among(double[] worths, double floor) {
        int best = -1;
        double most = floor;
        for (int place = 0; place < worths.length; place++) {
            if (worths[place] > most) {
                best = place;
                most = worths[place];
            }
        }
        return best;
    }
}
