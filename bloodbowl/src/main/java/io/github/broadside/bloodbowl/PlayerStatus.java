package io.github.broadside.bloodbowl;

/** Where a player is, and how he is. */
public enum PlayerStatus {
    /** In the dugout, fit to be set up. */
    RESERVE,
    /** On his feet on the raft. */
    STANDING,
    /** Face up on the raft. */
    PRONE,
    /** Face down on the raft. */
    STUNNED,
    /** In the water. */
    SWIMMING,
    /** In the dugout until he comes round. */
    KNOCKED_OUT,
    /** Overcome by the heat, and out of one drive. */
    COLLAPSED,
    /** Out of the match. */
    CASUALTY,
    /** Out of every match. */
    DEAD,
    /** Out of the match, by the referee's order. */
    SENT_OFF;

    /** Whether he cannot come back in this match. */
    public boolean isOutOfTheMatch() {
        return this == CASUALTY || this == DEAD || this == SENT_OFF;
    }
}
