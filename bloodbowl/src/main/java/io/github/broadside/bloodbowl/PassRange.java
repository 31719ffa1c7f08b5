package io.github.broadside.bloodbowl;

import io.vavr.control.Option;

/** The bands of the range ruler. */
public enum PassRange {
    /** +1 to pass. */
    QUICK(1),
    /** No modifier. */
    SHORT(0),
    /** -1 to pass. */
    LONG(-1),
    /** -2 to pass. */
    LONG_BOMB(-2);

    /** For each band, and each offset across, the greatest offset along that it reaches. */
    private static final int[][] REACH = {
        {3, 3, 2, 1},
        {6, 6, 6, 6, 5, 4, 3},
        {10, 10, 10, 9, 9, 8, 8, 7, 6, 4, 2},
        {13, 13, 12, 12, 12, 11, 11, 10, 10, 9, 8, 6, 4, 1}
    };

    private final int modifier;

    PassRange(int modifier) {
        this.modifier = modifier;
    }

    /** The band from one square to another; none if it is out of range, or the same square. */
    public static Option<PassRange> between(Square from, Square to) {
        long along = Math.abs((long) to.x() - from.x());
        long across = Math.abs((long) to.y() - from.y());
        for (PassRange band : values()) {
            int[] reach = REACH[band.ordinal()];
            if (along + across > 0 && across < reach.length && along <= reach[(int) across]) {
                return Option.some(band);
            }
        }
        return Option.none();
    }

    /** What it adds to the pass roll. */
    public int modifier() {
        return modifier;
    }
}
