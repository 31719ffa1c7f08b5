package io.github.broadside.bloodbowl;

/** The kinds of decision, each with the actions that answer it. */
public enum Topic {
    /** {@code Convert}. */
    CONVERT_BOOTY("How much booty becomes pieces of eight?"),
    /** {@code Buy}, {@code HireFreebooter}, {@code HireSwashbuckler} or {@code Decline}. */
    BUY_CONTRABAND("Any contraband?"),
    /** {@code CallToss}. */
    TOSS("Kick or receive?"),
    /** {@code LineUp} or {@code SetUp}. */
    SET_UP("How does the crew line up?"),
    /** {@code PickSquare}. */
    KICK("Where is the kick aimed?"),
    /** {@code Shift} or {@code Decline}. */
    WHIP("Who moves a square?"),
    /** {@code PickPlayer}, or {@code PickSquare} if nobody can hold the ball. */
    TOUCHBACK("Where does the ball go?"),
    /** {@code PickPlayer} or {@code Decline}. */
    FETCH("Who goes after the ball?"),
    /** {@code Declare}, {@code FireCannon}, {@code Snipe} or {@code EndTurn}. */
    TURN("Who acts next?"),
    /** A step, a block, a throw and the like, or {@code EndAction}. */
    ACTION("What does he do next?"),
    /** {@code FireCannon}, {@code Snipe} or {@code Decline}. */
    LAST_SHOT("A shot, before the turn is over?"),
    /** {@code ReRoll} or {@code Decline}. */
    RE_ROLL("Roll again?"),
    /** {@code ReRoll} or {@code Decline}, after a roll that passed. */
    RE_ROLL_SUCCESS("It passed, but roll again?"),
    /** {@code Accept} or {@code Decline}. */
    USE_SKILL("Use the skill?"),
    /** {@code PickPlayer}, or {@code Decline} if the skill is optional. */
    SKILL_PLAYER("Which player, for the skill?"),
    /** {@code PickSquare}, or {@code Decline} if the skill is optional. */
    SKILL_SQUARE("Which square, for the skill?"),
    /** {@code PickDie}. */
    BLOCK_DIE("Which die counts?"),
    /** {@code PickSquare}. */
    PUSH("Where is he pushed?"),
    /** {@code Accept} or {@code Decline}. */
    FOLLOW_UP("Follow up?"),
    /** {@code PickPlayer} or {@code Decline}. */
    INTERCEPT("Who tries to intercept?"),
    /** {@code Accept} or {@code Decline}. */
    CATCH_BOMB("Try to catch the bomb?"),
    /** {@code Accept} or {@code Decline}. */
    SURGEON("Call the surgeon?"),
    /** {@code Accept} or {@code Decline}. */
    RESCUE("Try to save him?"),
    /** {@code Accept} or {@code Decline}. */
    RAISE_DEAD("Raise him as a Zombie?");

    private final String question;

    Topic(String question) {
        this.question = question;
    }

    /** The question, for a person. */
    public String question() {
        return question;
    }
}
