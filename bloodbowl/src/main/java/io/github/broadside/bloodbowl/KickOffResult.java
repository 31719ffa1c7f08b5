package io.github.broadside.bloodbowl;

/** The rows of the pirates' kick-off table, from 2 to 12, and then those that only the classic table has. */
public enum KickOffResult implements Happening {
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
    GIANT_OCTOPUS,
    /** Each team gains a bribe. */
    GET_THE_REF,
    /** Both turn markers move on, or back. */
    RIOT,
    /** The kickers may set up again. */
    PERFECT_DEFENCE,
    /** An unmarked receiver may move under the ball. */
    HIGH_KICK,
    /** The team with the louder fans and cheerleaders gains a re-roll, or both do. */
    CHEERING_FANS,
    /** The team with the sharper coaches gains a re-roll, or both do. */
    BRILLIANT_COACHING,
    /** Each receiver may move a square. */
    QUICK_SNAP,
    /** The kickers who are in no tackle zone have a free turn. */
    BLITZ,
    /** A player of the team with the tamer fans, or one of each, takes an injury roll. */
    THROW_A_ROCK,
    /** Each player on the pitch is stunned if a D6 and the other team's FAME come to 6. */
    PITCH_INVASION;

    /** The pirates' kick-off table. */
    public static KickOffResult of2D6(int total) {
        return values()[total - 2];
    }
}
