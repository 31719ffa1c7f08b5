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
    PERFECT_STORM,
    /** No effect, but for a gust that moves a kick one square when the weather changes to it. */
    NICE,
    /** Going for it fails on a 2 as well, and only quick and short passes are thrown. */
    BLIZZARD;

    /** The longest throw that it allows, if it allows any. */
    public PassRange longestThrow() {
        return this == BLIZZARD ? PassRange.SHORT : PassRange.LONG_BOMB;
    }

    /** The pirates' weather table. */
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
