package io.github.broadside.bloodbowl;

/** How a player gets from one square to another. */
public enum Gait {
    /** On foot, or swimming. */
    STEP,
    /** Out of the water. */
    CLIMB,
    /** With Leap. */
    LEAP,
    /** Pushed in a block. */
    PUSH,
    /** After an opponent. */
    FOLLOW,
    /** By a wave or the storm. */
    SLIDE,
    /** Thrown by a team-mate. */
    FLIGHT,
    /** Under a high kick, from anywhere. */
    DASH
}
