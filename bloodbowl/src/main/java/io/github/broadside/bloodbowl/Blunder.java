package io.github.broadside.bloodbowl;

/** What a player can do, or suffer, that ends his crew's turn. */
public enum Blunder {
    /** He failed a dodge, a leap or a go-for-it. */
    FELL,
    /** He was knocked down by somebody or something. */
    KNOCKED_DOWN,
    /** He held the ball, and was laid flat, hurt or put off the raft. */
    LOST_THE_BALL,
    /** He failed to pick the ball up. */
    FAILED_PICK_UP,
    /** He fumbled the ball or a bomb. */
    FUMBLED,
    /** His pass or hand-off did not end in the hands of his crew. */
    INCOMPLETE,
    /** He had Blood Lust, and did not feed. */
    UNFED,
    /** The referee saw his foul. */
    SENT_OFF
}
