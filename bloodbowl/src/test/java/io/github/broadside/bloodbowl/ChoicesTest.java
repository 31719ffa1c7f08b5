package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowlRefusal.ForbiddenBySkill;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.core.Policy;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where skills meet, a coach keeps each choice that the rules give him. */
class ChoicesTest {
    private static final String WALLED_IN =
            "H1 at 5,3: ball; H2 at 8,3; A1 at 11,1: pass block%s; H3 at 10,1: prone; H4 at 10,2: prone; H5 at 11,2: prone; H6 at 12,2: prone; H7 at 12,1: prone";
    private static final String TWO_TO_BLOCK = "H1 at 10,8: 6/5/3/8, multiple block; A1 at 11,8; A2 at 11,9";
    private static final String PILER = "H1 at 10,8: piling on, mighty blow; A1 at 11,8";
    private static final String FELL_AND_FOLLOW = "H1 block; block A1; square 12,8; yes";

    private static String question(Scene scene) {
        return scene.state().prompt().get().sentence();
    }

    @Test
    void aPassBlockerMayLeapEvenWhenNothingElseWouldGetHimThere() {
        Scene moving = Scene.of(WALLED_IN.formatted(", leap")).play("H1 pass; throw 8,3; player A1");

        assertThat(moving.play("leap 9,3; done", "4 3 4").toString()).contains("A1 9,3");
        assertThat(moving.refusal("leap 13,3")).isInstanceOf(ForbiddenBySkill.class);
        assertThat(moving.refusal("leap 11,0")).isInstanceOf(ForbiddenBySkill.class);
        assertThat(Scene.of(WALLED_IN.formatted(""))
                        .play("H1 pass; throw 8,3", "3 3")
                        .asks())
                .isEqualTo("home turn");
    }

    @Test
    void aKickOffReturnMayLeapWithinItsOwnHalf() {
        Scene returning = Scene.of("kick-off: home; H1 at 8,8; A1 at 15,3: kick-off return, leap")
                .play("square 20,7; player A1", "N 1");

        assertThat(returning.allows("leap 17,5")).isTrue();
        assertThat(returning.refusal("leap 13,3")).isInstanceOf(ForbiddenBySkill.class);
    }

    @Test
    void aReceiverWhoIsDownMayGetUpAndLeapAfterAKickIntoTheWater() {
        Scene fetching = Scene.of("kick-off: home; H1 at 8,8; A1 at 20,3: prone, leap")
                .play("square 20,1; player A1", "N 1 2+3");

        assertThat(fetching.state().movementLeft()).isEqualTo(3);
        assertThat(fetching.allows("leap 20,1")).isTrue();
    }

    @Test
    void theBlockerMayPassBlockADumpOffAndLosesHisBlockIfHeLeaves() {
        Scene covering = Scene.of("H1 at 10,8: pass block; A1 at 11,8: ball, dump-off; A2 at 14,8")
                .play("H1 block; block A1; square 14,8; player H1");

        assertThat(covering.play("path 11,9 12,9 13,9; no", "6 6 6 4 4")).hasToString("H1 13,9; A1 11,8; A2* 14,8");
    }

    @Test
    void theSecondBlockOfAMultipleBlockIsOptional() {
        Scene first = Scene.of(TWO_TO_BLOCK).play("H1 block; block A1 and A2; square 12,8", "3 3");

        assertThat(question(first)).contains("Multiple Block", "A2");
        assertThat(first.play("no")).hasToString("H1 10,8; A1 12,8; A2 11,9");
        assertThat(first.play("yes; square 12,10", "3")).hasToString("H1 10,8; A1 12,8; A2 12,10");
    }

    @Test
    void aFallenVampireCannotFeed() {
        Scene scene = Scene.of("H1 at 10,8: blood lust; H2 at 8,8: thrall; A1 at 11,8")
                .play("H1 move; step 9,8", "1 1 2+2");

        assertThat(scene).hasToString("H1 reserve; H2 8,8; A1 11,8; turnover");
    }

    @Test
    void aVampireWhoPilesOnGoesUnfed() {
        Scene scene = Scene.of("H1 at 10,8: blood lust, piling on; H2 at 10,9: thrall; A1 at 11,8")
                .play("H1 block; no; block A1; square 12,8; yes; yes", "1 6 6 2+2 2+2");

        assertThat(scene).hasToString("H1 reserve; H2 10,9; A1 prone 12,8; turnover");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        6 2+3     | armour roll for A1 would not get through             | yes
        6 4+4     | armour roll for A1 would get through with Mighty Blow | no
        6 5+5 2+2 | injury roll for A1 would leave him stunned           | yes
        6 5+5 4+4 | injury roll for A1 would leave him knocked out       | no
        """)
    void pilingOnNamesItsRollAndNobodyThrowsAGoodOneAway(String dice, String offer, String answer) {
        int[] faces = Vector.of(dice.split("[ +]", -1))
                .toJavaStream()
                .mapToInt(Integer::parseInt)
                .toArray();
        var match = Vector.of(FELL_AND_FOLLOW.split("; ", -1))
                .foldLeft(
                        BloodBowl.game().position(PILER + "; ball: 20,2").start(Dice.given(faces)),
                        (soFar, text) -> soFar.playText(text).get());
        var asked = new Scene(match.state(), Vector.empty());

        assertThat(question(asked)).contains(offer, "Piling On");
        assertThat(Answers.standard().answer(asked.state(), 0)).contains(BloodBowl.GAME.parse(answer));
        assertThat(BloodBowl.heuristic().choose(match.decision(1))).isEqualTo(BloodBowl.GAME.parse(answer));
    }

    @Test
    void whereSuccessesAreOfferedAgainHeMayPileOnAnyRoll() {
        Scene broken = Scene.of(PILER, "reroll-offers", "always").play(FELL_AND_FOLLOW, "6 5+5");

        assertThat(question(broken)).contains("armour roll");
        assertThat(question(broken.play("no", "6+6"))).contains("a casualty");
    }

    @Test
    void aDefenderWhoSideStepsAndStaysUpMayShadowTheFollowUp() {
        Scene scene = Scene.of("H1 at 10,8; A1 at 11,8: side step, shadowing")
                .play("H1 block; block A1; square 10,7; yes; player A1", "3 2+2");

        assertThat(scene).hasToString("H1 11,8; A1 10,8");
    }

    @Test
    void aGazeMayFallOnAPlayerWhoIsDown() {
        assertThat(Scene.of("H1 at 10,8: hypnotic gaze; A1 at 11,8: prone").play("H1 move; gaze A1", "4"))
                .hasToString("H1 10,8; A1 prone dazed 11,8");
    }

    @Test
    void aCarrierInTheEndZoneMayStillFoulOrBlitzAlongIt() {
        Scene fouling = Scene.of("H1 at 25,8: ball; A1 at 25,11: prone").play("H1 foul; step 26,8");
        Scene blitzing = Scene.of("H1 at 25,8: ball; A1 at 25,11").play("H1 blitz; step 26,8");

        assertThat(fouling.play("path 26,9 26,10; foul A1", "2+2").state().score(0))
                .isOne();
        assertThat(blitzing.play("path 26,9 26,10").allows("block A1")).isTrue();
        assertThat(Scene.of("H1 at 25,8: ball; A1 at 20,8")
                        .play("H1 blitz; step 26,8")
                        .state()
                        .score(0))
                .isOne();
    }

    @Test
    void aCaughtBombMayBeThrownOnWithHailMaryPass() {
        String position = "H1 at 5,8: bombardier; A1 at 8,8: %s";

        assertThat(Scene.of(position.formatted("hail mary pass"))
                        .play("H1 bomb; throw 8,8; yes; hail-mary 24,2", "3 3 2 E W E")
                        .events())
                .contains(new PlayEvent.BombBurst(Square.at(25, 2)));
        assertThat(Scene.of(position.formatted("block"))
                        .play("H1 bomb; throw 8,8; yes", "3 3")
                        .allows("hail-mary 24,2"))
                .isFalse();
    }

    @Test
    void theSurgeonMayTreatEitherOfDecaysInjuries() {
        Scene worse = Scene.of("away: surgeon; H1 at 10,8; A1 at 11,8: decay")
                .play("H1 block; block A1; square 12,8; no", "6 5+5 5+5 4 1 5 7");

        assertThat(question(worse)).contains("broken neck");
        assertThat(worse.play("no; yes", "5").player("A1").injuries())
                .containsExactly(Injury.BROKEN_NECK, Injury.PEG_LEG);
        assertThat(worse.play("no; no").player("A1").injuries())
                .containsExactly(Injury.BROKEN_RIBS, Injury.BROKEN_NECK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        H1 at 10,8: bone-head                 | H1 move                      | 1   | Bone-head
        H1 at 10,8; A1 at 11,8: tentacles     | H1 move; step 9,8; player A1 | 1+1 | Tentacles
        H1 at 10,8: hypnotic gaze; A1 at 11,8 | H1 move; gaze A1             | 1   | Hypnotic Gaze
        """)
    void theOfferToRollASkillsRollAgainNamesTheSkill(String position, String script, String dice, String skill) {
        assertThat(question(Scene.of("home: rerolls 1; " + position).play(script, dice)))
                .isEqualTo("H1 failed his " + skill + " roll. Roll again?");
    }

    @Test
    void aChanceToInterruptIsAWindowAndTheReRollOfAFailureIsNot() {
        BloodBowlState shadowed = Scene.of("H1 at 10,8; A1 at 11,8: shadowing")
                .play("H1 move; step 9,8", "3")
                .state();
        BloodBowlState lastShot =
                Scene.of("home: sniper; H1 at 10,8").play("end turn").state();
        BloodBowlState reRoll = Scene.of("H1 at 10,8: dodge; A1 at 11,8")
                .play("H1 move; step 9,8", "1")
                .state();

        assertThat(BloodBowl.GAME.window(shadowed).get().openTo()).containsExactly("Shadowing");
        assertThat(BloodBowl.GAME.interruptions(shadowed, 1)).containsExactly("Shadowing");
        assertThat(Policy.passing(BloodBowl.GAME, title -> false).answer(lastShot, 0))
                .contains(new BloodBowlAction.Decline());
        assertThat(Policy.passing(BloodBowl.GAME, "Sniper"::equals).answer(lastShot, 0))
                .isEmpty();
        assertThat(BloodBowl.GAME.window(reRoll)).isEmpty();
    }

    @Test
    void blockDiceThatFellTheDefenderLeaveOnlyAWindowForTheReRoll() {
        Scene squaredUp = Scene.of("home: rerolls 1; H1 at 10,8; A1 at 11,8").play("H1 block");
        BloodBowlState felled = squaredUp.play("block A1", "6").state();

        assertThat(BloodBowl.GAME.window(felled).get().openTo()).containsExactly("Team re-roll");
        assertThat(BloodBowl.GAME.interruptions(felled, 0)).containsExactly("Team re-roll");
        assertThat(BloodBowl.GAME.window(squaredUp.play("block A1", "3").state()))
                .isEmpty();
    }

    @Test
    void aPassBlockerWithOneWayOnTakesItUnasked() {
        String cornered =
                "H1 at 5,3: ball; H2 at 8,3; A1 at 11,1: pass block%s; H3 at 10,1: prone; H5 at 11,2: prone; H6 at 12,2: prone; H7 at 12,1: prone";
        String covering = "H1 pass; throw 8,3; player A1";

        assertThat(Scene.of(cornered.formatted("")).play(covering).toString()).contains("A1 10,2");
        assertThat(Scene.of(cornered.formatted(", leap")).play(covering).toString())
                .contains("A1 11,1");
    }

    @Test
    void aLeadersReRollNeedsHimOnTheRaft() {
        String sprint = "H1 move; run 12,8";

        assertThat(Scene.of("H1 at 5,8; H2 at 5,3: leader").play(sprint, "1").asks())
                .isEqualTo("home re-roll");
        assertThat(Scene.of("H1 at 5,8; H2 at 5,0: leader, swimming").play(sprint, "1 2+3 4"))
                .asString()
                .endsWith("turnover");
    }

    @Test
    void theSecondCrewsSniperAimsAtTheFirst() {
        Scene theirs = Scene.of("away: sniper; H1 at 10,8; A1 at 15,8").play("end turn");

        assertThat(theirs.menu().filter(action -> action.startsWith("snipe")))
                .containsExactlyInAnyOrder("snipe H1", "snipe H20");
    }

    @Test
    void theLastShotMayFollowATouchdown() {
        Scene scored = Scene.of("home: sniper; H1 at 25,8: ball; A1 at 10,8").play("H1 move; step 26,8");

        assertThat(scored.asks()).isEqualTo("home last-shot");
        assertThat(scored.play("snipe A1", "2 5+5 5+5 1 1"))
                .hasToString("H1 reserve; A1 casualty badly-hurt; score 1-0");
    }

    @Test
    void mightyBlowAndClawSpareATeamMateInTheWayOfABallAndChain() {
        Scene scene = Scene.of("H1 at 10,8: 1/3/3/7, ball & chain, mighty blow, claw; H2 at 11,8")
                .play("H1 move; swing east; square 12,8", "3 6 4+4");

        assertThat(scene).hasToString("H1 11,8; H2 prone 12,8; turnover");
    }
}
