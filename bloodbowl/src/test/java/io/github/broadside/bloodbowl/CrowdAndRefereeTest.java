package io.github.broadside.bloodbowl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Plan;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Odds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The classic edition's crowd, throw-ins, referee, apothecary and weather. */
class CrowdAndRefereeTest {
    private static final String AT_THE_EDGE = "H1 at 10,2; A1 at 10,1";
    private static final String SURF = "H1 block; block A1; square 10,0; no";
    private static final String FOUL = "H1 at 10,8; A1 at 11,8: prone";
    private static final String FELLED = "away: apothecary; H1 at 10,8; A1 at 11,8";
    private static final String FELL = "H1 block; block A1; square 12,8; no";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 3+4     | A1 reserve
            3 4+4     | A1 knocked-out
            6 5+5 4 1 | A1 casualty broken-ribs
            """)
    void theCrowdMakesAnInjuryRollWithNoArmourRoll(String dice, String victim) {
        Scene scene = Scene.classic(AT_THE_EDGE).play(SURF, dice);

        assertThat(scene).hasToString("H1 10,2; " + victim);
        assertThat(scene.player("H1").deeds()).isEqualTo(Deeds.NONE);
    }

    @Test
    void mightyBlowIsNoHelpToTheCrowd() {
        assertThat(Scene.classic(AT_THE_EDGE + "; H1: mighty blow").play(SURF, "6 3+4"))
                .hasToString("H1 10,2; A1 reserve");
    }

    @ParameterizedTest
    @CsvSource({"1, '15,7'", "3, '10,7'", "6, '5,7'"})
    void aCarriersBallIsThrownInFromHisLastSquareAndBounces(int direction, String square) {
        assertThat(Scene.classic(AT_THE_EDGE + ": ball").play(SURF, "3 2+2 " + direction + " 2+3 S"))
                .hasToString("H1 10,2; A1 reserve; ball " + square);
    }

    @Test
    void aThrowInIsCaughtAsAnInaccuratePassIs() {
        Scene scene = Scene.classic(AT_THE_EDGE + ": ball; H2 at 10,6");

        assertThat(scene.play(SURF, "3 2+2 3 2+3 4").toString()).contains("H2* 10,6");
        assertThat(scene.play(SURF, "3 2+2 3 2+3 3 E").toString()).contains("ball 11,6");
    }

    @Test
    void aThrowInThatGoesOutAgainIsTakenFromWhereItLeft() {
        assertThat(Scene.classic("H1 at 3,2; ball: 3,1").play("H1 move; step 3,1", "1 N 6 3+3 3 2+2 E"))
                .hasToString("H1 3,1; ball 6,3; turnover");
    }

    @Test
    void aPassThatScattersOutIsThrownInFromTheLastSquareThatItCrossed() {
        assertThat(Scene.classic("H1 at 10,4: ball").play("H1 pass; throw 10,2", "2 NE NE 4 1+1 S"))
                .hasToString("H1 10,4; ball 11,4; turnover");
    }

    @Test
    void exactOddsGoUpToAThrowIn() {
        var match = BloodBowl.game()
                .rule("edition", "classic")
                .position("H1 at 2,2; H2 at 5,5; A1 at 7,2; ball: 1,1")
                .start(Dice.seeded(1));

        Odds<Boolean> odds = match.playText("H1 move")
                .get()
                .odds(BloodBowl.stepTo(1, 1), state -> state.carrier().isDefined())
                .get();

        assertThat(odds.of(true)).isEqualTo(Fraction.of(2, 3));
        assertThat(odds.upTo()).contains("the throw-in");
    }

    @Test
    void aPlanEndsWhereItsOddsDoAndSaysSo() {
        var match = BloodBowl.game()
                .rule("edition", "classic")
                .position("H1 at 10,2; H2 at 5,5; A1 at 7,2; ball: 10,1")
                .start(Dice.seeded(1));
        var plan = Plan.under(Answers.standard())
                .then(BloodBowl.declare("H1", ActionType.MOVE))
                .then(BloodBowl.stepTo(10, 1));

        Odds<Boolean> cutShort =
                match.oddsOf(plan, state -> state.prompt().isEmpty()).get();

        // He drops it one time in three, and three of its eight bounces are out.
        assertThat(cutShort.of(true)).isEqualTo(Fraction.of(1, 8));
        assertThat(cutShort.upTo()).contains("the throw-in");
    }

    @Test
    void aRouteHasItsChanceEvenIfADivingTacklerMayDropTheBallInTheCrowd() {
        Scene scene = Scene.classic("H1 at 10,1; A1 at 11,1: diving tackle, ball");

        assertThat(scene.state()
                        .routes("H1")
                        .find(route -> route.destination().equals(Square.at(9, 1)))
                        .get()
                        .chance())
                .isEqualTo(Fraction.of(1, 3));
    }

    @Test
    void nobodyStepsOrLeapsIntoTheCrowd() {
        Scene scene = Scene.classic("H1 at 10,1: leap").play("H1 move");

        assertThat(scene.refusal("step 10,0").message()).isEqualTo("10,0 is out of bounds");
        assertThat(scene.allows("leap 12,0")).isFalse();
        assertThatThrownBy(() -> Scene.classic("H1 at 10,0")).hasMessageContaining("10,0 is out of bounds");
    }

    @Test
    void aBallAndChainCanSwingIntoTheCrowdWhichIsNoTurnover() {
        assertThat(Scene.classic("H1 at 10,1: ball and chain").play("H1 move; swing north", "3 2+2"))
                .hasToString("H1 knocked-out");
    }

    @Test
    void aCarrierWhoIsThrownIntoTheCrowdIsATurnover() {
        assertThat(Scene.classic("H1 at 10,3: throw team-mate; H2 at 9,3: right stuff, ball")
                        .play("H1 pass; hurl H2 12,1", "6 E N 2+2 3 2+2 S"))
                .hasToString("H1 10,3; H2 reserve; ball 13,6; turnover");
    }

    @Test
    void aBombInTheCrowdDoesNothing() {
        assertThat(Scene.classic("H1 at 10,3: bombardier; A1 at 11,1").play("H1 bomb; throw 12,1; ...", "1 2 N"))
                .hasToString("H1 10,3; A1 11,1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''             | 3+5     | H1 10,8; A1 prone 11,8
            ''             | 4+5 3+4 | H1 10,8; A1 stunned 11,8
            ''             | 2+2     | H1 sent-off; A1 prone 11,8; turnover
            ''             | 4+5 4+4 | H1 sent-off; A1 knocked-out; turnover
            H1: sneaky git | 2+2     | H1 10,8; A1 prone 11,8
            H1: sneaky git | 5+5 3+4 | H1 sent-off; A1 stunned 11,8; turnover
            H1: ball       | 2+2 W   | H1 sent-off; A1 prone 11,8; ball 9,8; turnover
            """)
    void aFoulHasNoBonusAndADoubleIsASendingOff(String more, String dice, String after) {
        assertThat(Scene.classic(FOUL + "; " + more).play("H1 foul; foul A1", dice))
                .hasToString(after);
    }

    @Test
    void theOddsOfASendingOffCountBothRolls() {
        // A double on the armour, 6/36, or else one of the 8 other ways to beat AV 8 and then a double.
        assertThat(Scene.classic(FOUL)
                        .chance("H1 foul; foul A1", state -> state.player("H1").status() == PlayerStatus.SENT_OFF))
                .isEqualTo(Fraction.of(11, 54));
    }

    @Test
    void aBribeSavesOnATwoAndAnotherMayFollowAOne() {
        Scene seen = Scene.classic("home: bribe, bribe; " + FOUL).play("H1 foul; foul A1", "2+2");

        assertThat(seen.play("yes", "2")).hasToString("H1 10,8; A1 prone 11,8");
        assertThat(seen.play("yes; yes", "1 2").state().stock(0, Contraband.BRIBE))
                .isZero();
        assertThat(seen.play("yes; no", "1")).hasToString("H1 sent-off; A1 prone 11,8; turnover");
    }

    @Test
    void secretWeaponsWhoPlayedInTheDriveAreSentOffWhenItEnds() {
        Scene scene = Scene.classic(
                        "home: bribe; H1 at 25,8: ball, secret weapon; H2 at 10,8; H3: secret weapon; A1 at 11,8: secret weapon")
                .play("H2 block; block A1; square 12,8; no", "6 5+5 4+4")
                .play("H1 move; step 26,8; yes", "2");

        assertThat(scene).hasToString("H1 reserve; H2 reserve; H3 reserve; A1 sent-off; score 1-0");
    }

    @Test
    void theApothecaryRollsAgainAndTheCoachKeepsEither() {
        Scene dead = Scene.classic(FELLED).play(FELL, "6 5+5 5+5 6 1");

        assertThat(dead.asks()).isEqualTo("away apothecary");
        assertThat(dead.play("yes; yes", "4 2")).hasToString("H1 10,8; A1 casualty groin-strain");
        assertThat(dead.play("yes; no", "4 2")).hasToString("H1 10,8; A1 dead");
        assertThat(dead.play("yes; yes", "2 2")).hasToString("H1 10,8; A1 reserve");
        assertThat(dead.play("yes; yes", "2 2").state().hasSurgeon(1)).isFalse();
    }

    @Test
    void theResultThatStandsIsTheLastBigMoment() {
        Scene scene = Scene.classic(FELLED).play(FELL, "6 5+5 5+5 5 2").play("yes; yes", "1 8");

        assertThat(scene.events()
                        .filter(event -> event.highlight().isDefined())
                        .last()
                        .sentence())
                .isEqualTo("For A1 the result that stands is: badly hurt.");
    }

    @Test
    void heTurnsAKnockOutIntoAStunOrFromTheCrowdIntoARest() {
        assertThat(Scene.classic(FELLED).play(FELL + "; yes", "6 5+5 4+4")).hasToString("H1 10,8; A1 stunned 12,8");
        assertThat(Scene.classic("away: apothecary; " + AT_THE_EDGE).play(SURF + "; yes", "3 4+4"))
                .hasToString("H1 10,2; A1 reserve");
    }

    @Test
    void concedingSavesNobodyFromARollThatHasBeenMade() {
        Scene asked = Scene.classic("away: apothecary, igor; H1 at 10,8; A1 at 11,8: regeneration")
                .play(FELL, "6 5+5 5+5 6 1");

        BloodBowlState over = BloodBowl.GAME.concede(asked.state(), 1, Umpire.silent(Dice.given(3)));

        assertThat(over.player("A1").status()).isEqualTo(PlayerStatus.DEAD);
    }

    @Test
    void inABlizzardGoingForItFailsOnATwo() {
        Scene scene = Scene.classic("weather: blizzard; H1 at 5,8");

        assertThat(scene.play("H1 move; run 12,8", "2 2+2")).hasToString("H1 prone 12,8; turnover");
        assertThat(scene.state()
                        .routes("H1")
                        .find(route -> route.destination().equals(Square.at(13, 8)))
                        .get()
                        .chance())
                .isEqualTo(Fraction.of(4, 9));
    }

    @Test
    void inABlizzardOnlyQuickAndShortPassesAreThrown() {
        Scene scene = Scene.classic("weather: blizzard; H1 at 5,8: ball, hail mary pass")
                .play("H1 pass");

        assertThat(scene.allows("throw 11,8")).isTrue();
        assertThat(scene.refusal("throw 12,8").kind()).isEqualTo("out-of-range");
        assertThat(scene.refusal("hail-mary 25,8").kind()).isEqualTo("no-long-throws");
    }

    @Test
    void aTeamWithNobodyLeftPlaysOnAndConcedesTouchdowns() {
        BloodBowlState over = Scene.of(
                        BloodBowl.game().rule("edition", "classic").position("set-up: home; half: 2; H1; A1: sent-off"))
                .state();

        assertThat(over.result()).contains(Result.win(0, "full-time"));
        assertThat(over.score(0)).isEqualTo(4);
    }
}
