package io.github.broadside.bloodbowl;

/** The rows of the overboard table. */
public enum Waters {
    /** A 1: he dies. */
    SHARK_ATTACK,
    /** A 2 or 3: he must roll to stay afloat. */
    DEEP_WATER,
    /** A 4 to 6: he is unharmed. */
    WET_BEHIND_THE_EARS
}
