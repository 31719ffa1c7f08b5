package io.github.broadside.musket;

/** How a shot ends. */
public enum ShotResult {
    /** The D100 fell short of the distance. */
    MISS,
    /** A hit that does nothing. */
    NO_EFFECT,
    /** The target is down until it rallies. */
    NEAR_MISS,
    /** The target is dead. */
    KILLED
}
