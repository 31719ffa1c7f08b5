package io.github.broadside.bloodbowl;

/** What an attack does to a player. */
public enum Wound {
    /** It never touched him. */
    MISSED,
    /** No injury. */
    ARMOUR_HOLDS,
    /** He lies face down. */
    STUNNED,
    /** He goes to the dugout until he comes round. */
    KNOCKED_OUT,
    /** A casualty with no roll on the casualty table. */
    BADLY_HURT,
    /** He rolls on the casualty table. */
    CASUALTY
}
