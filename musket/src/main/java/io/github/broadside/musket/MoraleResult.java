package io.github.broadside.musket;

/** How a morale test ends. */
public enum MoraleResult {
    /** The side fights on. */
    HOLDS,
    /** The side runs, and the game ends. */
    BREAKS
}
