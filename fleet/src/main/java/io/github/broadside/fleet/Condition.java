package io.github.broadside.fleet;

import io.vavr.collection.Array;

/** What is left of a ship. Each hit takes it one step down the list. */
public enum Condition {
    /** Five masts stand. */
    MASTS_5,
    /** Four masts stand. */
    MASTS_4,
    /** Three masts stand. */
    MASTS_3,
    /** Two masts stand. */
    MASTS_2,
    /** One mast stands. */
    MASTS_1,
    /** No mast stands: it cannot move or fire, and is in the way. */
    HULK,
    /** It is off the table. */
    SUNK;

    /** The most masts that a ship has. */
    public static final int MOST_MASTS = 5;

    private static final Array<Condition> ALL = Array.of(values());

    /** A ship afloat with 0 to 5 masts. */
    public static Condition withMasts(int masts) {
        if (masts < 0 || masts > MOST_MASTS) {
            throw new IllegalArgumentException("A ship afloat has 0 to " + MOST_MASTS + " masts, not " + masts);
        }
        return ALL.get(MOST_MASTS - masts);
    }

    /** How many masts stand. */
    public int masts() {
        return Math.max(0, MOST_MASTS - ordinal());
    }
}
