package io.github.broadside.fleet;

/** What a squadron is being asked for. */
public enum Phase {
    /** Sailing orders. */
    MOVEMENT,
    /** Targets. */
    FIRING
}
