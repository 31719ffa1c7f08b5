package io.github.broadside.bloodbowl.state;

/** Something to remember about a player. */
public enum Tag {
    /** He has declared an action in this turn. */
    ACTED,
    /** He was stunned before this turn began, and so turns face up when it ends. */
    WAKING,
    /** He went into the water in this turn, and has made his overboard roll for it. */
    JUST_SOAKED,
    /** He picked the ball out of the water in this turn. */
    JUST_FETCHED,
    /** He is dazed until he passes a Bone-head or Really Stupid roll. */
    DAZED,
    /** He is dazed until his next action. */
    HYPNOTISED,
    /** He has taken root. */
    ROOTED,
    /** He must feed before his action ends. */
    THIRSTY,
    /** For the rest of this turn he gives the ball only to his own race. */
    SULKING,
    /** Nurgle's Rot can claim his body. */
    INFECTED,
    /** The other crew has raised him. */
    RAISED,
    /** He began the free turn of a Blitz! in a tackle zone, and cannot act in it. */
    PINNED,
    /** The referee has seen his foul in this turn. */
    SPOTTED,
    /** The referee has seen his secret weapon in this drive. */
    ARMED
}
