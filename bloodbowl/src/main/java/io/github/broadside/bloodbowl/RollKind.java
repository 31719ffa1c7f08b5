package io.github.broadside.bloodbowl;

/** The rolls made for a player that a skill can modify or have rolled again. */
public enum RollKind {
    /** To leave a tackle zone. */
    DODGE,
    /** To go beyond his MA. */
    GO_FOR_IT,
    /** To stand with an MA under 3. */
    STAND_UP,
    /** To pick up the ball. */
    PICK_UP,
    /** To throw the ball, a bomb or a team-mate. */
    PASS,
    /** To catch the ball or a bomb. */
    CATCH,
    /** To intercept the ball or a bomb. */
    INTERCEPT,
    /** To land after being thrown. */
    LAND,
    /** To leap. */
    LEAP,
    /** The block dice. */
    BLOCK,
    /** A roll that a skill calls for, such as Bone-head's or Dauntless's. */
    SKILL,
    /** To stay afloat. It is never rolled again. */
    DEEP_WATER
}
