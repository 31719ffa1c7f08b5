package io.github.broadside.skirmish;

/** What everyone knows of a figure's loyalty. */
public enum Standing {
    /** His card is face down in front of some seat, or in the deck. */
    UNKNOWN,
    /** He belongs to nobody, and his card has left the deck. */
    NON_ALIGNED,
    /** He is one of a seat's revealed pirates. */
    CREW,
    /** He is a seat's revealed Important Pirate. */
    LEADER,
    /** He is no pirate at all. */
    CANNIBAL
}
