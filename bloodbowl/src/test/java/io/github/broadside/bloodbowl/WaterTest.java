package io.github.broadside.bloodbowl;

import static io.github.broadside.bloodbowl.Square.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowlRefusal.BadTarget;
import io.github.broadside.bloodbowl.BloodBowlRefusal.JustWentIn;
import io.github.broadside.bloodbowl.BloodBowlRefusal.MustClimbOut;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NobodyToBlock;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OutOfMovement;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Unfit;
import io.github.broadside.bloodbowl.crew.Stats;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaterTest {
    private static final String EDGE = "H1 at 10,2; A1 at 10,1";
    private static final String SHOVE = "H1 block; block A1; square 10,0; no";

    private static Fraction deadly(OverboardRoll roll) {
        return roll.odds().chance(result -> result != OverboardResult.SAFE);
    }

    @Test
    void deepWaterTakesThoseWhoseArmourOutweighsThem() {
        Scene scene = Scene.of(EDGE);

        assertThat(scene.play(SHOVE, "3 1").player("A1").death()).contains(Death.SHARKS);
        assertThat(scene.play(SHOVE, "3 2 2").player("A1").death()).contains(Death.DROWNING);
        assertThat(scene.play(SHOVE, "3 3 3")).hasToString("H1 10,2; A1 swimming 10,0");
        assertThat(scene.play(SHOVE, "3 4")).hasToString("H1 10,2; A1 swimming 10,0");
        assertThat(deadly(BloodBowl.overboard())).isEqualTo(Fraction.of(5, 18));
        assertThat(deadly(BloodBowl.overboard().of(Stats.of(5, 3, 1, 9)))).isEqualTo(Fraction.of(4, 9));
        assertThat(deadly(BloodBowl.overboard().of(Stats.of(6, 3, 4, 7)))).isEqualTo(Fraction.of(1, 6));
    }

    @Test
    void aRescueGetsOneTry() {
        Scene scene = Scene.of("away: lifebuoy, lifebuoy, shark bait, shark bait; " + EDGE);
        Scene saved = scene.play(SHOVE + "; yes", "3 2 1 2");
        Scene eaten = scene.play(SHOVE + "; yes", "3 1 1");

        assertThat(saved).hasToString("H1 10,2; A1 swimming 10,0");
        assertThat(saved.state().stock(1, Contraband.LIFEBUOY)).isOne();
        assertThat(eaten).hasToString("H1 10,2; A1 dead");
        assertThat(eaten.state().stock(1, Contraband.SHARK_BAIT)).isOne();
        assertThat(eaten.asks()).isEqualTo("home turn");
        assertThat(deadly(BloodBowl.overboard().withLifebuoy(true).withSharkBait(true)))
                .isEqualTo(Fraction.of(5, 108));
    }

    @Test
    void neitherSurgeonNorRegenerationHelpsInTheSea() {
        assertThat(Scene.of("away: surgeon; " + EDGE + ": regeneration").play(SHOVE, "6 1"))
                .hasToString("H1 10,2; A1 dead");
    }

    @Test
    void aCarriersBallScattersFromHisLastSquareOnTheRaft() {
        Scene scene = Scene.of(EDGE + ": ball");

        assertThat(scene.play(SHOVE, "3 5 E")).hasToString("H1 10,2; A1 swimming 10,0; ball 11,1");
        assertThat(scene.play(SHOVE, "3 5 NE")).hasToString("H1 10,2; A1 swimming 10,0; ball 11,0");
        assertThat(Scene.of("H1 at 10,1: ball").play("H1 move; step 10,0", "5 S"))
                .hasToString("H1 swimming 10,0; ball 10,2; turnover");
    }

    @Test
    void aTakenSquareOfWaterMeansTheNearestFreeOne() {
        assertThat(Scene.of(EDGE + "; A2 at 10,0; A3 at 9,0")
                        .play(SHOVE, "3 4")
                        .player("A1")
                        .square())
                .contains(at(11, 0));
    }

    @Test
    void whoeverFetchesTheBallMayThrowItButNotClimbOut() {
        Scene diving = Scene.of("ball: 12,0; H1 at 12,2; H2 at 13,3").play("H1 pass");
        Scene fetched = diving.play("path 12,1 12,0", "4 3");

        assertThat(fetched.refusal("step 12,1")).isEqualTo(new JustWentIn("H1"));
        assertThat(fetched.play("throw 13,3; end turn", "4 3")).hasToString("H1 swimming 12,0; H2* 13,3");
        assertThat(fetched.chance(
                        "throw 13,3", state -> state.player("H1").deeds().completions() == 1))
                .isEqualTo(Fraction.of(1, 3));
        assertThat(diving.play("path 12,1 12,0", "4 2")).hasToString("H1 swimming 12,0; H2 13,3; ball 12,0; turnover");
    }

    @Test
    void aSwimmerWhoKeptTheBallMustThrowItOrClimbOut() {
        Scene scene = Scene.of("H1 at 12,0: ball");

        assertThat(scene.refusal("end turn")).isEqualTo(new MustClimbOut("H1"));
        assertThat(scene.play("H1 move").menu()).containsExactly("step 11,1", "step 12,1", "step 13,1");
        assertThat(Scene.of("H1 at 12,0: ball; A1 at 11,1; A2 at 12,1; A3 at 13,1")
                        .play("end turn", "1")
                        .toString())
                .startsWith("H1 dead;")
                .endsWith("ball 12,0");
    }

    @Test
    void aPlayerPushedInOnTopOfTheBallTriesForIt() {
        assertThat(Scene.of(EDGE + "; ball: 10,0").play(SHOVE, "3 4 3")).hasToString("H1 10,2; A1* swimming 10,0");
    }

    @Test
    void aTurnThatEndsInATouchdownIsATurnInTheWaterToo() {
        Scene scene = Scene.of("H1 at 25,8: ball; H2 at 5,0");

        assertThat(scene.play("H1 move; step 26,8", "4")).hasToString("H1 reserve; H2 reserve; score 1-0");
        assertThat(scene.play("H1 move; step 26,8", "1")).hasToString("H1 reserve; H2 dead; score 1-0");
    }

    @Test
    void aSwimmingCarrierWithOneWayOutIsNotAskedForItUnlessHeCouldThrow() {
        Scene scene = Scene.of("H1 at 12,0: ball; A1 at 11,1; A2 at 12,1");

        assertThat(scene.play("H1 move")).hasToString("H1* 13,1; A1 11,1; A2 12,1");
        assertThat(scene.play("H1 pass").allows("throw 12,4")).isTrue();
    }

    @Test
    void aSwimmerCanReachForABallInHisOwnSquare() {
        assertThat(Scene.of("H1 at 12,0; ball: 12,0").play("H1 move; pick up; step 12,1", "3"))
                .hasToString("H1* 12,1");
    }

    @ParameterizedTest
    @CsvSource({"8, 2", "5, 1", "2, 0"})
    void aSwimmerHasAThirdOfHisMovement(int ma, int squares) {
        Seq<Square> reach = Scene.of("H1 at 10,0: " + ma + "/3/3/8")
                .state()
                .routes("H1")
                .map(Route::destination)
                .filter(Square::isWater);

        assertThat(reach)
                .containsExactlyElementsOf(Vector.rangeClosed(10 - squares, 10 + squares)
                        .remove(10)
                        .map(x -> at(x, 0)));
    }

    @Test
    void aTurnEndedInTheWaterIsAnotherRollAndAClimbIsNone() {
        Scene scene = Scene.of("turn: away; A1 at 10,2; H1 at 10,1: 8/3/3/8")
                .play("A1 block; block H1; square 10,0; no; end turn", "3 4");
        Scene swum = scene.play("H1 move; path 11,0 12,0");
        Scene climbed = scene.play("H1 move; step 9,1");

        assertThat(swum.refusal("step 13,0")).isEqualTo(new OutOfMovement("H1"));
        assertThat(swum.play("end turn", "4")).hasToString("H1 swimming 12,0; A1 10,2");
        assertThat(scene.play("end turn", "1")).hasToString("H1 dead; A1 10,2");
        assertThat(climbed.asks()).isEqualTo("home turn");
        assertThat(climbed.play("end turn")).hasToString("H1 9,1; A1 10,2");
    }

    @Test
    void nobodyMarksBlocksOrFoulsAcrossTheEdge() {
        Scene scene = Scene.of("H1 at 10,1; A1 at 10,0; H2 at 15,0; A2 at 15,1");

        assertThat(scene.play("H1 move; step 10,2").player("H1").isStanding()).isTrue();
        assertThat(scene.refusal("H1 block")).isInstanceOf(NobodyToBlock.class);
        assertThat(scene.play("H1 foul").refusal("foul A1")).isInstanceOf(BadTarget.class);
        assertThat(scene.refusal("H2 blitz")).isInstanceOf(Unfit.class);
    }

    @Test
    void aFailedDodgeIntoTheWaterIsATurnoverWithNoArmourRoll() {
        assertThat(Scene.of("H1 at 10,1; A1 at 10,2").play("H1 move; step 10,0", "2 4"))
                .hasToString("H1 swimming 10,0; A1 10,2; turnover");
    }

    @Test
    void aThrownPlayerStopsAtTheFirstWaterAndDoesNotLand() {
        Scene scene = Scene.of("H1 at 10,3: throw team-mate; H2 at 9,3: right stuff, ball");

        assertThat(scene.play("H1 pass; hurl H2 12,2", "6 N NE 4 S"))
                .hasToString("H1 10,3; H2 swimming 13,0; ball 12,2; turnover");
    }

    @Test
    void aBallAndChainCanSwingOverboardAndThenSwims() {
        Scene scene = Scene.of("H1 at 10,1: 3/7/3/7, ball & chain").play("H1 move; swing north", "3 4");

        assertThat(scene).hasToString("H1 swimming 10,0");
        assertThat(scene.play("end turn; end turn; H1 move; step 10,1")).hasToString("H1 10,1");
    }

    @Test
    void aBombInTheWaterDoesNothing() {
        assertThat(Scene.of("H1 at 10,3: bombardier; A1 at 12,1").play("H1 bomb; throw 13,1; no", "2 N"))
                .hasToString("H1 10,3; A1 12,1");
    }

    @Test
    void sideStepNeverChoosesTheWaterAndLeapMay() {
        assertThat(Scene.of(EDGE + ": side step")
                        .play("H1 block; block A1", "3")
                        .menu())
                .containsExactly("square 9,1", "square 11,1", "square 9,2", "square 11,2", "no");
        assertThat(Scene.of("H1 at 10,2: leap; ball: 10,0").play("H1 move; leap 10,0", "4 4 3"))
                .hasToString("H1* swimming 10,0");
    }
}
