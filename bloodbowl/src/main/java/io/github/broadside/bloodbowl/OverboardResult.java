package io.github.broadside.bloodbowl;

/** What becomes of a player after one overboard roll. */
public enum OverboardResult {
    /** The sharks have him. */
    EATEN,
    /** He goes under. */
    DROWNED,
    /** He is alive, and still in the water. */
    SAFE
}
