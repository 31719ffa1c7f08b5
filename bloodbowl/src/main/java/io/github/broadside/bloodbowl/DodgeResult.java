package io.github.broadside.bloodbowl;

/** How a dodge ends. */
public enum DodgeResult {
    /** He stays on his feet. */
    SUCCEEDS,
    /** He is knocked down. */
    FALLS
}
