package io.github.broadside.bloodbowl;

import static io.github.broadside.bloodbowl.Square.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowlRefusal.ActionSpent;
import io.github.broadside.bloodbowl.BloodBowlRefusal.AlreadyActed;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NoSuchSquare;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NobodyToBlock;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotInThisAction;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotYourPlayer;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Occupied;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OutOfMovement;
import io.github.broadside.bloodbowl.BloodBowlRefusal.TooFar;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Unfit;
import io.github.broadside.core.Refusals;
import io.github.broadside.dice.Fraction;
import org.junit.jupiter.api.Test;

class DodgingAndTurnsTest {
    private static final String BACK_OFF = "H1 move; step 9,8";

    @Test
    void tackleCountsOnlyFromTheSquareThatIsLeft() {
        String dodger = "H1 at 10,8: dodge; A1 at 11,8";

        assertThat(Scene.of(dodger + ": tackle").play(BACK_OFF, "2 2+2"))
                .hasToString("H1 prone 9,8; A1 11,8; turnover");
        assertThat(Scene.of(dodger + "; A2 at 8,8: tackle").play(BACK_OFF + "; reroll dodge", "3 4"))
                .hasToString("H1 9,8; A1 11,8; A2 8,8");
    }

    @Test
    void aStumbleFellsADodgerOnlyAgainstTackle() {
        String block = "H1 block; block A1; ...";

        assertThat(Scene.of("H1 at 10,8; A1 at 11,8: dodge").play(block, "5")).hasToString("H1 10,8; A1 12,8");
        assertThat(Scene.of("H1 at 10,8: tackle; A1 at 11,8: dodge").play(block, "5 2+2"))
                .hasToString("H1 10,8; A1 prone 12,8");
    }

    @Test
    void dodgeAndTheTeamEachGiveOneReRollATurnAndNeverForTheSameDie() {
        Scene scene =
                Scene.of("home: rerolls 3; H1 at 9,8: dodge; A1 at 10,9").play("H1 move; path 10,8 11,8 12,8", "3");

        assertThat(scene.play("reroll dodge; reroll team", "4 2 5 2 3+3"))
                .hasToString("H1 prone 12,8; A1 10,9; rerolls 2-0; turnover");
        assertThat(scene.play("reroll dodge", "1 3+3")).hasToString("H1 prone 10,8; A1 10,9; rerolls 3-0; turnover");
    }

    @Test
    void aLonerMayWasteTheReRoll() {
        Scene scene = Scene.of("home: rerolls 2; H1 at 10,8: loner; A1 at 11,8");

        assertThat(scene.play(BACK_OFF + "; reroll team", "2 3 2+2"))
                .hasToString("H1 prone 9,8; A1 11,8; rerolls 1-0; turnover");
        assertThat(scene.play(BACK_OFF + "; reroll team", "2 4 3")).hasToString("H1 9,8; A1 11,8; rerolls 1-0");
        assertThat(scene.chance(BACK_OFF, state -> state.player("H1").isStanding()))
                .isEqualTo(Fraction.of(7, 9));
    }

    @Test
    void theTeamReRollCanGoOnProsDieButNotThenOnTheRollItself() {
        Scene failedPro = Scene.of("home: rerolls 1; H1 at 5,8: pro").play("H1 move; run 12,8; reroll pro", "1 3");
        Scene saved = failedPro.play("reroll team", "5 2");

        assertThat(failedPro.play("no", "2+2")).hasToString("H1 prone 12,8; rerolls 1-0; turnover");
        assertThat(saved).hasToString("H1 12,8");
        assertThat(saved.play("step 13,8", "1 2+2")).hasToString("H1 prone 13,8; turnover");
    }

    @Test
    void aSuccessIsOfferedAReRollOnlyUnderTheHouseRule() {
        String position = "home: rerolls 1; H1 at 10,8: dodge; A1 at 11,8";
        Scene offered = Scene.of(position, "reroll-offers", "always").play(BACK_OFF, "6");

        assertThat(Scene.of(position).play(BACK_OFF, "6").asks()).isEqualTo("home action");
        assertThat(offered.menu()).containsExactly("reroll team", "no");
        assertThat(offered.play("reroll team", "1 2+2")).hasToString("H1 prone 9,8; A1 11,8; turnover");
    }

    @Test
    void aStunLastsUntilTheEndOfTheNextTurnThatHisCrewBegins() {
        Scene awayThree = Scene.of(
                        "home: turn 3; H1 at 10,8; H2 at 15,3; A1 at 16,3; A2 at 11,8; A3 at 20,8; H3 at 21,8")
                .play("H2 block; block A1; no; " + BACK_OFF, "6 5+5 2+2 1 5+5 2+2");
        Scene homeFour = awayThree.play("A3 move; step 19,8", "1 2+2");
        Scene awayFour = homeFour.play("end turn");

        assertThat(awayThree.refusal("A1 move")).isEqualTo(new Unfit("A1", PlayerStatus.STUNNED));
        assertThat(homeFour.player("A1").status()).isEqualTo(PlayerStatus.PRONE);
        assertThat(homeFour.refusal("H1 move")).isEqualTo(new Unfit("H1", PlayerStatus.STUNNED));
        assertThat(awayFour.play("A1 move").player("A1").isStanding()).isTrue();
        assertThat(awayFour.play("end turn; H1 move").player("H1").isStanding()).isTrue();
        assertThat(awayFour.play("end turn").state().turn(0)).isEqualTo(5);
    }

    @Test
    void standingUpCostsThreeSquaresOrARoll() {
        Scene slow = Scene.of("H1 at 10,8: 2/6/1/10, prone");

        assertThat(Scene.of("H1 at 10,8: prone").play("H1 move").state().movementLeft())
                .isEqualTo(3);
        assertThat(slow.play("H1 move", "3")).hasToString("H1 prone 10,8");
        assertThat(slow.play("H1 move; path 11,8 12,8", "4 2 2")).hasToString("H1 12,8");
    }

    @Test
    void aSecondBlitzAndOtherSlipsEachHaveTheirOwnRefusal() {
        Scene scene = Scene.of("H1 at 10,8; H2 at 5,5; A1 at 11,8");
        Scene blitzed = scene.play("H1 blitz; done");
        Scene moving = scene.play("H1 move");

        assertThat(blitzed.refusal("H2 blitz")).isEqualTo(new ActionSpent(ActionType.BLITZ));
        assertThat(blitzed.refusal("H1 move")).isEqualTo(new AlreadyActed("H1"));
        assertThat(scene.refusal("A1 move")).isEqualTo(new NotYourPlayer("A1"));
        assertThat(scene.refusal("H9 move")).isEqualTo(new Refusals.NoSuchPiece("H9"));
        assertThat(scene.refusal("H2 block")).isEqualTo(new NobodyToBlock("H2"));
        assertThat(moving.refusal("step 11,8")).isEqualTo(new Occupied(at(11, 8), "A1"));
        assertThat(moving.refusal("step 7,8")).isEqualTo(new TooFar(at(7, 8), 3, 1));
        assertThat(moving.refusal("step -2147483648,8")).isInstanceOf(NoSuchSquare.class);
        assertThat(moving.refusal("block A1")).isEqualTo(new NotInThisAction("H1", ActionType.MOVE));
        assertThat(moving.refusal("path 9,8 8,8 7,8 6,8 5,8 4,8 3,8 2,8 1,8")).isEqualTo(new OutOfMovement("H1"));
    }

    @Test
    void aDivingTackleHoldsForTheReRoll() {
        Scene scene = Scene.of("H1 at 10,8: dodge; A1 at 11,8: diving tackle").play(BACK_OFF + "; yes", "4");

        assertThat(scene.play("reroll dodge", "5")).hasToString("H1 9,8; A1 prone 10,8");
        assertThat(scene.play("reroll dodge", "4 2+2")).hasToString("H1 prone 9,8; A1 prone 10,8; turnover");
    }

    @Test
    void aDivingTackleIsOfferedWhateverTheDieButStandingAnswersWaitUntilItTells() {
        Scene scene = Scene.of("H1 at 10,8: dodge; A1 at 11,8: diving tackle");

        assertThat(scene.play(BACK_OFF + "; yes", "6")).hasToString("H1 9,8; A1 prone 10,8");
        assertThat(scene.play(BACK_OFF + "; yes; reroll dodge", "2 4 2+2"))
                .hasToString("H1 prone 9,8; A1 prone 10,8; turnover");
        assertThat(scene.play(BACK_OFF + "; ...", "2 6")).hasToString("H1 9,8; A1 11,8");
    }

    @Test
    void breakTackleIsAskedAboutBeforeDivingTackleAndMayAnswerIt() {
        Scene scene = Scene.of("H1 at 10,8: 5/5/2/9, break tackle; A1 at 11,8: diving tackle");

        assertThat(scene.play(BACK_OFF, "2").asks()).isEqualTo("home use-skill");
        assertThat(scene.play(BACK_OFF + "; yes", "2").asks()).isEqualTo("away use-skill");
        assertThat(scene.play(BACK_OFF + "; yes; yes", "4")).hasToString("H1 9,8; A1 prone 10,8");
    }
}
