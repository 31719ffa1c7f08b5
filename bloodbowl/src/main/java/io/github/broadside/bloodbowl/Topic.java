package io.github.broadside.bloodbowl;

/** The kinds of decision, each with the actions that answer it. */
public enum Topic {
    /** {@code Convert}. */
    CONVERT_BOOTY,
    /** {@code Buy}, {@code HireFreebooter}, {@code HireSwashbuckler} or {@code Decline}. */
    BUY_CONTRABAND,
    /** {@code CallToss}. */
    TOSS,
    /** {@code LineUp} or {@code SetUp}. */
    SET_UP,
    /** {@code PickSquare}. */
    KICK,
    /** {@code Shift} or {@code Decline}. */
    WHIP,
    /** {@code PickPlayer}, or {@code PickSquare} if nobody can hold the ball. */
    TOUCHBACK,
    /** {@code PickPlayer} or {@code Decline}. */
    FETCH,
    /** {@code Declare}, {@code FireCannon}, {@code Snipe} or {@code EndTurn}. */
    TURN,
    /** A step, a block, a throw and the like, or {@code EndAction}. */
    ACTION,
    /** {@code FireCannon}, {@code Snipe} or {@code Decline}. */
    LAST_SHOT,
    /** {@code ReRoll} or {@code Decline}. */
    RE_ROLL,
    /** {@code ReRoll} or {@code Decline}, after a roll that passed. */
    RE_ROLL_SUCCESS,
    /** {@code Accept} or {@code Decline}. */
    USE_SKILL,
    /** {@code PickPlayer}, or {@code Decline} if the skill is optional. */
    SKILL_PLAYER,
    /** {@code PickSquare}, or {@code Decline} if the skill is optional. */
    SKILL_SQUARE,
    /** {@code PickDie}. */
    BLOCK_DIE,
    /** {@code PickSquare}. */
    PUSH,
    /** {@code Accept} or {@code Decline}. */
    FOLLOW_UP,
    /** {@code PickPlayer} or {@code Decline}. */
    INTERCEPT,
    /** {@code Accept} or {@code Decline}. */
    CATCH_BOMB,
    /** {@code Accept} or {@code Decline}. */
    SURGEON,
    /** {@code Accept} or {@code Decline}. */
    RESCUE,
    /** {@code Accept} or {@code Decline}. */
    RAISE_DEAD
}
