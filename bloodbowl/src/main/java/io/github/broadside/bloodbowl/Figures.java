package io.github.broadside.bloodbowl;

/** The limits on the figures that a resolver is given. */
final class Figures {
    private static final int HIGHEST = 10;
    private static final int NEIGHBOURS = 8;

    private Figures() {}

    static int characteristic(String name, int figure) {
        return within(name, figure, 1, HIGHEST);
    }

    static int tackleZones(int zones) {
        return within("A count of tackle zones", zones, 0, NEIGHBOURS);
    }

    static int netAssists(int net) {
        return within("A balance of assists", net, -NEIGHBOURS, NEIGHBOURS);
    }

    static int strength(int withAssists) {
        if (withAssists < 1) {
            throw new IllegalArgumentException("Strength is at least 1, so it cannot be " + withAssists);
        }
        return withAssists;
    }

    private static int within(String name, int figure, int least, int most) {
        if (figure < least || figure > most) {
            throw new IllegalArgumentException(
                    name + " runs from " + least + " to " + most + ", so it cannot be " + figure);
        }
        return figure;
    }
}
