package io.github.broadside.skirmish;

/** What is in a cannon. */
public enum Charge {
    /** Nothing. */
    EMPTY,
    /** A ball. */
    BALL,
    /** Grape alone. */
    GRAPE,
    /** Grape on top of a ball. */
    BOTH
}
