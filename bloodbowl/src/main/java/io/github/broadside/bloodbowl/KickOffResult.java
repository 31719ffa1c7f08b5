package io.github.broadside.bloodbowl;

/** The rows of the kick-off table, from 2 to 12. */
public enum KickOffResult {
    /** Everyone on the raft dies. */
    KRAKEN,
    /** One of the {@link PirateShip}s comes by. */
    PIRATE_ATTACK,
    /** Each player on the raft dies on a 1. */
    SIRENS_CALL,
    /** Each crew loses a re-roll. */
    ALBATROSS,
    /** The crew with the louder fans gains a re-roll. */
    SEA_SHANTY,
    /** The weather is rolled again. */
    CHANGING_WEATHER,
    /** Everyone slides towards the nearer side. */
    ROGUE_WAVE,
    /** The kick goes another D6 squares. */
    GUST_OF_WIND,
    /** Each receiver may move a square. */
    CRACK_OF_THE_WHIP,
    /** The kickers have a free turn. */
    BOARDING_PARTY,
    /** Players on the sidelines die unless they make a strength roll. */
    GIANT_OCTOPUS;

    /** The kick-off table. */
    public static KickOffResult of2D6(int total) {
        return values()[total - 2];
    }
}
