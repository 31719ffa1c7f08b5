package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowlRefusal.ForbiddenBySkill;
import org.junit.jupiter.api.Test;

/** The Extraordinary skills with more to them than one case shows. */
class SecretWeaponsTest {
    private static final String FANATIC = "H1 at 10,8: 2/7/3/7, ball & chain; ";

    @Test
    void aBallAndChainMustSwingAllHisMovement() {
        Scene scene = Scene.of(FANATIC);
        Scene swinging = scene.play("H1 move; swing east", "5");

        assertThat(scene.refusal("H1 blitz")).isInstanceOf(ForbiddenBySkill.class);
        assertThat(swinging.menu()).containsExactly("swing north", "swing east", "swing south", "swing west");
        assertThat(swinging.play("swing south; swing south", "3 4 1 2+2")).hasToString("H1 knocked-out; turnover");
    }

    @Test
    void aBallAndChainBlocksFriendsAndTramplesTheFallen() {
        assertThat(Scene.of(FANATIC + "H2 at 11,8").play("H1 move; swing east; ...", "3 6 6 6 2+2"))
                .hasToString("H1 11,8; H2 prone 12,8; turnover");
        assertThat(Scene.of(FANATIC + "A1 at 11,8: prone").play("H1 move; swing east; ...", "3 5+5 2+2"))
                .hasToString("H1 11,8; A1 stunned 12,8");
    }

    @Test
    void aChainsawBitesItsOwnerToo() {
        String looney = "H1 at 10,8: chainsaw; A1 at 11,8";

        assertThat(Scene.of(looney).play("H1 blitz; block A1", "1 3+3 2+2"))
                .hasToString("H1 stunned 10,8; A1 11,8; turnover");
        assertThat(Scene.of(looney).play("H1 blitz; block A1", "2 2+3").asks()).isEqualTo("home turn");
        assertThat(Scene.of(looney + ": prone").play("H1 foul; foul A1", "2 2+3 2+2"))
                .hasToString("H1 10,8; A1 stunned 11,8");
        assertThat(Scene.of(looney + ": prone").play("H1 foul; foul A1", "1 2+3"))
                .hasToString("H1 10,8; A1 prone 11,8");
        assertThat(Scene.of("turn: away; " + looney).play("A1 block; block H1", "2 3+3 2+2 3+3 2+2"))
                .hasToString("H1 stunned 10,8; A1 stunned 11,8; turnover");
    }

    @Test
    void aCaughtBombIsThrownBack() {
        Scene caught = Scene.of("H1 at 5,8: bombardier; H2 at 4,8; H3 at 4,9; A1 at 8,8")
                .play("H1 bomb; throw 8,8; yes", "3 3");

        assertThat(caught.asks()).isEqualTo("away skill-square");
        assertThat(caught.play("square 5,8; no", "3 2+2 4 2+2 3"))
                .hasToString("H1 prone 5,8; H2 prone 4,8; H3 4,9; A1 8,8; turnover");
        assertThat(caught.play("square 5,8", "1 2+2")).hasToString("H1 5,8; H2 4,8; H3 4,9; A1 prone 8,8");
    }

    @Test
    void anUnfedVampireLeavesTheRaftAndDoesNotScore() {
        assertThat(Scene.of("H1 at 25,8: blood lust, ball").play("H1 move; step 26,8; done", "1 W"))
                .hasToString("H1 reserve; ball 25,8; turnover");
        assertThat(Scene.of("H1 at 25,8: blood lust, ball; H2 at 26,9: thrall")
                        .play("H1 move; step 26,8; done", "1 6+6"))
                .hasToString("H1 reserve; H2 casualty badly-hurt; score 1-0");
    }

    @Test
    void aThirstyVampireMayGiveUpHisBlockAndFeedsBeforeHePasses() {
        assertThat(Scene.of("H1 at 10,8: blood lust; A1 at 11,8")
                        .play("H1 block; yes", "1")
                        .state()
                        .action())
                .contains(ActionType.MOVE);
        assertThat(Scene.of("H1 at 5,8: blood lust, ball; H2 at 4,8: thrall; H3 at 8,8")
                        .play("H1 pass; throw 8,8", "1 2+2 3 3"))
                .hasToString("H1 5,8; H2 stunned 4,8; H3* 8,8");
    }

    @Test
    void aSulkerMayStillPickHisOwnRace() {
        Scene sulking = Scene.of("H1 at 10,8: animosity, race skaven, ball; H2 at 11,8; H3 at 9,8: race skaven")
                .play("H1 hand-off; hand-off H2", "1");

        assertThat(sulking.menu()).containsExactly("hand-off H3", "done");
        assertThat(sulking.play("hand-off H3", "3")).hasToString("H1 10,8; H2 11,8; H3* 9,8");
    }

    @Test
    void aThrownPlayerFellsWhomeverHeHitsAndFallsHimself() {
        Scene scene = Scene.of("H1 at 10,8: throw team-mate; H2 at 9,8: right stuff; A1 at 16,8; A2 at 17,8");

        assertThat(scene.play("H1 pass; hurl H2 13,8", "6 E E E E E 2+2 2+2"))
                .hasToString("H1 10,8; H2 prone 18,8; A1 prone 16,8; A2 17,8");
    }

    @Test
    void aRootedPlayerIsNotPushedUntilHeFalls() {
        Scene scene = Scene.of("H1 at 10,8; A1 at 11,8: take root, rooted");

        assertThat(scene.play("H1 block; block A1", "3")).hasToString("H1 10,8; A1 rooted 11,8");
        assertThat(scene.play("H1 block; block A1", "6 2+2")).hasToString("H1 10,8; A1 prone 11,8");
    }

    @Test
    void aDazeLiftsWithTheNextRollOrTheNextAction() {
        assertThat(Scene.of("H1 at 10,8: really stupid, dazed; H2 at 9,8").play("H1 move", "2"))
                .hasToString("H1 10,8; H2 9,8");
        assertThat(Scene.of("H1 at 10,8: hypnotic gaze; A1 at 11,8").play("H1 move; gaze A1; end turn; A1 move", "4"))
                .hasToString("H1 10,8; A1 11,8");
    }

    @Test
    void safeThrowUndoesAnInterceptionExceptByVeryLongLegs() {
        String pass = "H1 at 8,8: safe throw, ball; H2 at 14,8; A1 at 11,8";

        assertThat(Scene.of(pass).play("H1 pass; throw 14,8; player A1", "6 4 4 3"))
                .hasToString("H1 8,8; H2* 14,8; A1 11,8");
        assertThat(Scene.of(pass + ": very long legs").play("H1 pass; throw 14,8; player A1", "5"))
                .hasToString("H1 8,8; H2 14,8; A1* 11,8; turnover");
    }

    @Test
    void aPassBlockerMustEndWhereHeHindersThePass() {
        Scene moving =
                Scene.of("H1 at 5,8: ball; H2 at 8,8; A1 at 12,8: pass block").play("H1 pass; throw 8,8; player A1");

        assertThat(moving.menu()).containsExactly("step 11,7", "step 11,8", "step 11,9");
    }

    @Test
    void aRootedPlayerCannotWrestleButCanBeWrestled() {
        String block = "H1 block; block A1; ...";

        assertThat(Scene.of("H1 at 10,8: block; A1 at 11,8: wrestle, block, rooted")
                        .play(block, "2"))
                .hasToString("H1 10,8; A1 rooted 11,8");
        assertThat(Scene.of("H1 at 10,8: wrestle; A1 at 11,8: rooted").play(block, "2"))
                .hasToString("H1 prone 10,8; A1 prone 11,8");
    }

    @Test
    void aSulkingSwimmerMayKeepTheBall() {
        Scene sulking = Scene.of("H1 at 10,0: animosity, race skaven, ball; H2 at 11,3; H3 at 9,3: race skaven")
                .play("H1 pass; throw 11,3", "1");

        assertThat(sulking.menu()).containsExactly("throw 9,3", "done");
    }
}
