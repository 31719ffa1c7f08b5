package io.github.broadside.bloodbowl;

import static io.github.broadside.bloodbowl.Square.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowlAction.RunAlong;
import io.github.broadside.bloodbowl.BloodBowlRefusal.MustScore;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OutOfRange;
import io.github.broadside.bloodbowl.MatchEvent.TurnBegan;
import io.github.broadside.core.Plan;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.dice.Budget;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BallTest {
    @ParameterizedTest
    @CsvSource({
        "8, 4, quick",
        "7, 5, quick",
        "8, 5, short",
        "9, 3, short",
        "11, 6, short",
        "11, 7, long",
        "12, 3, long",
        "15, 5, long",
        "15, 6, long-bomb",
        "16, 3, long-bomb",
        "18, 4, long-bomb",
        "14, 12, long-bomb",
        "18, 5, none",
        "19, 3, none",
        "15, 12, none"
    })
    void theRangeRuler(int x, int y, String band) {
        assertThat(PassRange.between(at(5, 3), at(x, y)).map(Kinds::of).getOrElse("none"))
                .isEqualTo(band);
        assertThat(PassRange.between(at(3, 5), at(y, x)).map(Kinds::of).getOrElse("none"))
                .isEqualTo(band);
    }

    @Test
    void modifiersCanTurnAMiddlingRollIntoAFumble() {
        PassRoll pass = BloodBowl.pass().agility(4).range(PassRange.LONG).tackleZones(1);
        Scene scene = Scene.of("H1 at 5,8: 6/3/4/8, ball; A1 at 4,8; H2 at 13,8");

        assertThat(Vector.rangeClosed(1, 6).map(face -> Kinds.of(pass.given(face))))
                .containsExactly("fumble", "fumble", "fumble", "inaccurate", "accurate", "accurate");
        assertThat(scene.play("H1 pass; throw 13,8", "3 E")).hasToString("H1 5,8; H2 13,8; A1 4,8; ball 6,8; turnover");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"11,8 | true", "11,9 | true", "11,10 | false", "7,8 | false", "15,8 | false", "11,8: prone | false"
            })
    void onlyAStandingPlayerUnderTheRulerMayIntercept(String where, boolean may) {
        Scene scene =
                Scene.of("H1 at 8,8: ball; H2 at 14,8; A1 at " + where).play("H1 pass; throw 14,8", may ? "" : "6 6");

        assertThat(scene.asks()).isEqualTo(may ? "away intercept" : "home turn");
    }

    /** He must also be nearer to each end than they are to each other. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"12,6 | true", "13,5 | false", "13,10 | true", "15,9 | false", "10,4 | true", "10,2 | false"})
    void theRulerCanLieAslant(String where, boolean may) {
        Scene scene =
                Scene.of("H1 at 8,4: ball; H2 at 14,10; A1 at " + where).play("H1 pass; throw 14,10", may ? "" : "6 6");

        assertThat(scene.asks()).isEqualTo(may ? "away intercept" : "home turn");
    }

    @Test
    void anInterceptionComesBeforeThePassRoll() {
        Scene aimed = Scene.of("H1 at 8,8: ball; H2 at 14,8; A1 at 11,9").play("H1 pass; throw 14,8");
        Scene intercepted = aimed.play("player A1", "6");
        Scene completed = aimed.play("player A1", "5 4 3");

        assertThat(intercepted).hasToString("H1 8,8; H2 14,8; A1* 11,9; turnover");
        assertThat(intercepted.player("A1").deeds().interceptions()).isOne();
        assertThat(completed).hasToString("H1 8,8; H2* 14,8; A1 11,9");
        assertThat(completed.player("H1").deeds().completions()).isOne();
    }

    @Test
    void aWildPassThatATeamMateEndsUpWithIsNeitherTurnoverNorCompletion() {
        Scene scene = Scene.of("H1 at 5,8: ball; H2 at 10,8; H3 at 11,9");
        Scene held = scene.play("H1 pass; throw 10,8", "3 E E SW 3 NW 4");

        assertThat(held).hasToString("H1 5,8; H2* 10,8; H3 11,9");
        assertThat(held.player("H1").deeds()).isEqualTo(Deeds.NONE);
        assertThat(scene.play("H1 pass; throw 10,8", "3 E E SW 3 NW 3 N"))
                .hasToString("H1 5,8; H2 10,8; H3 11,9; ball 10,7; turnover");
    }

    @Test
    void aFailedPickUpIsATurnoverWhoeverCatchesIt() {
        assertThat(Scene.of("H1 at 9,8; H2 at 11,8; ball: 10,8").play("H1 move; step 10,8", "2 E 5"))
                .hasToString("H1 10,8; H2* 11,8; turnover");
    }

    @Test
    void scoringInTheOpponentsTurnCostsATurn() {
        Scene scene = Scene.of("home: turn 4; away: turn 3; H1 at 3,8; A1 at 2,8: ball");
        Scene scored = scene.play("H1 block; block A1; square 1,8; no", "3");
        Scene nextDrive = scored.play("formation zone; formation wedge; square 4,4", "N 1 2+3 N");

        assertThat(scored.state().score(1)).isOne();
        assertThat(scored.state().kickingSeat()).isOne();
        assertThat(nextDrive.events().last()).isEqualTo(new TurnBegan("Home", 1, 5));
        assertThat(nextDrive.play("end turn").events().last()).isEqualTo(new TurnBegan("Away", 1, 5));
        assertThat(scene.play("H1 block; block A1; square 1,8; no", "6 2+2 S"))
                .hasToString("H1 3,8; A1 prone 1,8; ball 1,9");
    }

    @Test
    void aCarrierScoresByReachingTheEndZoneOnHisFeet() {
        Scene scored = Scene.of("H1 at 20,8: ball").play("H1 move; run 26,8");

        assertThat(scored).hasToString("H1 reserve; score 1-0");
        assertThat(scored.player("H1").deeds().touchdowns()).isOne();
        assertThat(Scene.of("H1 at 19,8: ball").play("H1 move; run 26,8", "1 2+2 N"))
                .hasToString("H1 prone 26,8; ball 26,7; turnover");
        assertThat(Scene.of("H1 at 25,8: ball; A1 at 26,9")
                        .play("H1 blitz; step 26,8", "6")
                        .refusal("step 25,8"))
                .isEqualTo(new MustScore("H1"));
    }

    @Test
    void aThrownTeamMateAlwaysScattersAndMustLand() {
        Scene ready = Scene.of("H1 at 10,8: 5/5/2/9, throw team-mate; H2 at 9,8: 6/2/3/7, right stuff, ball")
                .play("H1 pass");
        Scene landed = ready.play("hurl H2 15,8", "6 E S E 4");

        assertThat(landed).hasToString("H1 10,8; H2* 17,9");
        assertThat(landed.allows("H2 move")).isTrue();
        assertThat(ready.play("hurl H2 15,8", "6 E S E 3 2+2 E"))
                .hasToString("H1 10,8; H2 prone 17,9; ball 18,9; turnover");
        assertThat(ready.play("hurl H2 15,8", "2 4")).hasToString("H1 10,8; H2* 9,8");
        assertThat(ready.refusal("hurl H2 17,8")).isInstanceOf(OutOfRange.class);
    }

    @Test
    void aPlanHasTheOddsOfAllItsRolls() {
        Scene scene = Scene.of("H1 at 10,8: 3/3/3/8; A1 at 10,9; H2 at 17,8; ball: 14,8");
        Plan<BloodBowlState, BloodBowlAction> plan = Plan.under(Answers.standard())
                .then(BloodBowl.declare("H1", ActionType.PASS))
                .then(new RunAlong(Vector.of(at(11, 8), at(12, 8), at(13, 8), at(14, 8))))
                .then(BloodBowl.throwTo(17, 8));

        Fraction completed = plan.odds(BloodBowl.GAME, scene.state(), Budget.standard())
                .chance(ending -> ending.view().player("H1").deeds().completions() == 1);

        // Dodges of 4+ and 3+, a 2+ to go for it, then a pick-up, a pass and a catch of 3+ each.
        assertThat(completed).isEqualTo(Fraction.of(3 * 4 * 5 * 4 * 4 * 4, 6 * 6 * 6 * 6 * 6 * 6));
    }
}
