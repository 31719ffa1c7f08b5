package io.github.broadside.bloodbowl;

/** A moment at which one player's skill can cancel an opponent's. */
public enum Clash {
    /** The opponent dodges out of his tackle zone. */
    DODGE,
    /** The two meet in a block that is not part of his own Blitz. */
    BLOCK,
    /** He blocks the opponent in a Blitz. */
    BLITZ,
    /** The chain push of his Blitz reaches the opponent. */
    BLITZ_CHAIN,
    /** He intercepts the opponent's pass. */
    INTERCEPTION
}
