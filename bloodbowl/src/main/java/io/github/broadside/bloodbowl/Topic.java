package io.github.broadside.bloodbowl;

/** The kinds of decision, each with the actions that answer it. */
public enum Topic {
    /** {@code Convert}. */
    CONVERT_BOOTY,
    /** {@code Buy}, a hire such as {@code HireFreebooter} or {@code HireStar}, or {@code Decline}. */
    BUY_CONTRABAND,
    /** {@code CallToss}. */
    TOSS,
    /** {@code LineUp} or {@code SetUp}, or at a Perfect Defence {@code Decline}. */
    SET_UP,
    /** {@code PickSquare}. */
    KICK,
    /** {@code Shift} or {@code Decline}, at the Crack of the Whip or a Quick Snap. */
    WHIP,
    /** {@code PickPlayer}, or {@code PickSquare} if nobody can hold the ball. */
    TOUCHBACK,
    /** {@code PickPlayer} or {@code Decline}. */
    FETCH,
    /** {@code Declare}, a shot, a spell or {@code EndTurn}. */
    TURN,
    /** A step, a block, a throw and the like, or {@code EndAction}. */
    ACTION,
    /** A shot, a spell or {@code Decline}. */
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
    RAISE_DEAD,
    /** {@code PickPlayer} or {@code Decline}. */
    HIGH_KICK,
    /** {@code Accept} or {@code Decline}. */
    BRIBE,
    /** {@code Accept} or {@code Decline}, for a casualty or a knock-out. */
    APOTHECARY,
    /** {@code Accept} to keep the apothecary's roll, or {@code Decline} to keep the first. */
    SECOND_OPINION,
    /** {@code Accept} or {@code Decline}. */
    IGOR
}
