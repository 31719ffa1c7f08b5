package io.github.broadside.musket.bot;

/**
 * What befalls one side in a {@link Rehearsal}. Chances are added up, and a thing happens each time that they come to 1, so a
 * side loses figures at just the rate that the odds say. Takes differ only in how much is carried in at the start.
 */
final class Casualties {
    private static final class Tally {
        private double carried;

        Tally(double carried) {
            this.carried = carried;
        }

        boolean comesUp(double chance) {
            carried += chance;
            boolean due = carried >= 1;
            carried -= due ? 1 : 0;
            return due;
        }
    }

    private static final double RALLY = 0.5;

    private final Tally deaths;
    private final Tally nearMisses;
    private final Tally rallies;

    private Casualties(double deaths, double nearMisses, double rallies) {
        this.deaths = new Tally(deaths);
        this.nearMisses = new Tally(nearMisses);
        this.rallies = new Tally(rallies);
    }

    /** With blank cartridges: nobody falls, and whoever is down gets up. */
    static Casualties none() {
        return new Casualties(Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** Irrational strides spread any number of takes evenly. */
    static Casualties inTake(int take) {
        return new Casualties((0.3 + take * Math.sqrt(13)) % 1, (0.7 + take * Math.sqrt(2)) % 1, take % 2 * RALLY);
    }

    boolean isKilled(double chance) {
        return deaths.comesUp(chance);
    }

    boolean isKnockedDown(double chance) {
        return nearMisses.comesUp(chance);
    }

    boolean rallies() {
        return rallies.comesUp(RALLY);
    }
}
