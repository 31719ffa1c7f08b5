package io.github.broadside.bloodbowl;

/** What the lookout sees from the crow's nest. */
public enum Weather {
    /** At the end of a drive, each player on the raft collapses on a 1. */
    SWELTERING_HEAT,
    /** -1 to pass. */
    VERY_SUNNY,
    /** No effect. */
    BECALMED,
    /** -1 to catch, intercept and pick up. */
    POURING_RAIN,
    /** Players fall and slide, a loose ball blows about, and nothing may be thrown. */
    PERFECT_STORM;

    /** The weather table. */
    public static Weather of2D6(int total) {
        return switch (total) {
            case 2 -> SWELTERING_HEAT;
            case 3 -> VERY_SUNNY;
            case 11 -> POURING_RAIN;
            case 12 -> PERFECT_STORM;
            default -> BECALMED;
        };
    }
}
