package io.github.broadside.skirmish;

/** The kinds of terrain. */
public enum Terrain {
    /** Bad going. */
    ROUGH,
    /** Cover. */
    SCRUB,
    /** Bad going and cover. It can be seen into and out of, but not through. */
    JUNGLE,
    /** Nobody walks or sees through it. It is cover for a figure that touches it. */
    ROCK;

    /** Whether it slows a move to one die. */
    public boolean isBadGoing() {
        return this == ROUGH || this == JUNGLE;
    }

    /** Whether a figure that touches it is in cover. */
    public boolean isCover() {
        return this != ROUGH;
    }

    /** Whether it hides what lies behind it. */
    public boolean hides() {
        return this == JUNGLE || this == ROCK;
    }
}
