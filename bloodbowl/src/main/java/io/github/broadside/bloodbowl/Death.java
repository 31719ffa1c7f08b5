package io.github.broadside.bloodbowl;

/** How a player died. */
public enum Death {
    /** By the casualty table, or under the surgeon's saw. */
    INJURY,
    /** In a Shark Attack. */
    SHARKS,
    /** In Deep Water. */
    DROWNING,
    /** With everyone else on the raft. */
    KRAKEN,
    /** By walking into the sea. */
    SIRENS,
    /** Dragged from the sideline. */
    OCTOPUS,
    /** As a team-mate's meal. */
    EATEN
}
