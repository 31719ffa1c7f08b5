package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Event;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Fraction;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Handicap;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small arms on the table. Ned stands at 10,20, so Bob at 15,20 is 4 inches off. */
class ShootingTest {
    private static final String SHOOT = "shoot Bob with Ned";

    private static Scene with(Gun gun, Scene scene) {
        return scene.armed("Ned", ned -> ned.with(gun)).put("Bob", 15, 20);
    }

    private static Scene with(Gun gun) {
        return with(gun, Scene.fight());
    }

    private static Scene among(Gun gun, Terrain terrain, double x, double y, double radius) {
        return with(gun, Scene.fight(setup -> setup.terrain(terrain, Shape.circle(at(x, y), radius))));
    }

    @ParameterizedTest
    @CsvSource({"1, DEAD", "2, DEAD", "3, RED", "4, RED", "5, YELLOW", "6, YELLOW"})
    void aHitKillsOrWounds(int effect, Wound wound) {
        assertThat(with(Gun.PISTOL).woundOf("Bob", SHOOT, 4, effect)).isEqualTo(wound);
    }

    @Test
    void aScoreOverTheDistanceMissesAndEmptiesTheGun() {
        assertThat(with(Gun.PISTOL).story(SHOOT, 5))
                .containsSubsequence("Ned fires his pistol at Bob, 4\" off.", "Nobody is hurt.");
        assertThat(with(Gun.PISTOL).story(SHOOT, 4, 5))
                .contains("Bob now has a yellow wound.")
                .doesNotContain("Nobody is hurt.");
        assertThat(with(Gun.PISTOL).refusal(SHOOT + "; first; " + SHOOT, 5)).contains("no loaded gun");
    }

    @Test
    void underCloserIsEasierTheScoreMustReachTheDistance() {
        Scene scene = with(Gun.PISTOL, Scene.fight(setup -> setup.rule("to-hit", "closer-is-easier")))
                .put("Bob", 14.5, 20);

        assertThat(scene.woundOf("Bob", SHOOT, 3)).isEqualTo(Wound.NONE);
        assertThat(scene.woundOf("Bob", SHOOT, 4, 5)).isEqualTo(Wound.YELLOW);
    }

    @ParameterizedTest
    @CsvSource({"PISTOL, 6", "BLUNDERBUSS, 12", "MUSKET, 20"})
    void eachGunReachesItsRangeAndNoFurther(Gun gun, int range) {
        assertThat(with(gun).put("Bob", 11 + range, 20).woundOf("Bob", SHOOT, range, 3))
                .isEqualTo(Wound.RED);
        assertThat(with(gun).put("Bob", 11.1 + range, 20).refusal(SHOOT)).contains("the range is " + range);
        assertThatThrownBy(() -> Skirmish.shot(gun, inches(range + 0.1))).hasMessageContaining("reaches " + range);
    }

    private static void needsAThree(Scene scene, String actions, int... before) {
        Vector<Integer> faces = Vector.ofAll(before);
        assertThat(scene.woundOf("Bob", actions, unboxed(faces.append(4)))).isEqualTo(Wound.NONE);
        assertThat(scene.woundOf("Bob", actions, unboxed(faces.append(3).append(5))))
                .isEqualTo(Wound.YELLOW);
    }

    private static int[] unboxed(Vector<Integer> faces) {
        return faces.toJavaStream().mapToInt(Integer::intValue).toArray();
    }

    @Test
    void aFirerWhoMovedOrIsWoundedAddsOne() {
        needsAThree(with(Gun.PISTOL).put("Ned", 9, 20), "move Ned; walk Ned 10,20; " + SHOOT, 1, 1);
        needsAThree(with(Gun.PISTOL).wounded("Ned", Wound.RED), SHOOT);
    }

    @Test
    void aTargetAddsOneUntilATurnInWhichHeStandsStill() {
        Scene scene = with(Gun.PISTOL).put("Bob", 16, 20).turnOf(1);
        String bobMoves = "move Bob; walk Bob 15,20; end; first; ";

        needsAThree(scene, bobMoves + SHOOT, 1, 1);
        assertThat(scene.woundOf("Bob", bobMoves + "end; end; first; " + SHOOT, 1, 1, 4, 5))
                .isEqualTo(Wound.YELLOW);
    }

    @Test
    void coverAddsOneButRoughGroundIsNoCover() {
        needsAThree(among(Gun.PISTOL, Terrain.SCRUB, 15, 20, 1), SHOOT);
        needsAThree(among(Gun.PISTOL, Terrain.JUNGLE, 15, 20, 2), SHOOT);
        needsAThree(among(Gun.PISTOL, Terrain.ROCK, 16.5, 20, 1), SHOOT);
        assertThat(among(Gun.PISTOL, Terrain.ROUGH, 15, 20, 1).woundOf("Bob", SHOOT, 4, 5))
                .isEqualTo(Wound.YELLOW);
    }

    @Test
    void theShipsSideIsCoverOnlyFromOutside() {
        Scene scene = Scene.quiet().shown("Dan").put("Hal", 36, 6);

        assertThat(scene.afloat(36, 11, "Dan").woundOf("Hal", "shoot Hal with Dan", 4))
                .isEqualTo(Wound.NONE);
        assertThat(scene.put("Dan", 31, 6).woundOf("Hal", "shoot Hal with Dan", 4, 5))
                .isEqualTo(Wound.YELLOW);
    }

    @Test
    void aHandicapCountsOnce() {
        var covered = Skirmish.shot(Gun.PISTOL, inches(4)).with(Handicap.COVER);

        assertThat(covered.with(Handicap.COVER).odds().of(Wound.NONE)).isEqualTo(Fraction.of(1, 2));
    }

    @Test
    void rockAndJungleHideWhatIsBehindThem() {
        assertThat(among(Gun.PISTOL, Terrain.JUNGLE, 12.5, 20, 1).refusal(SHOOT))
                .contains("no line of fire");
        assertThat(among(Gun.PISTOL, Terrain.ROCK, 13.5, 20, 1).refusal(SHOOT)).contains("no line of fire");
        assertThat(among(Gun.PISTOL, Terrain.SCRUB, 12.5, 20, 1).woundOf("Bob", SHOOT, 4, 5))
                .isEqualTo(Wound.YELLOW);
        assertThat(among(Gun.PISTOL, Terrain.JUNGLE, 10, 20, 2).woundOf("Bob", SHOOT, 4, 5))
                .isEqualTo(Wound.YELLOW);
    }

    @Test
    void nobodyShootsWhileTouchingAnEnemyOrAtAFriend() {
        assertThat(with(Gun.PISTOL).put("Cal", 10, 21).refusal(SHOOT)).contains("enemy upon him");
        assertThat(with(Gun.PISTOL).put("Sam", 10, 21).woundOf("Bob", SHOOT, 4, 5))
                .isEqualTo(Wound.YELLOW);
        assertThat(with(Gun.PISTOL).put("Sam", 10, 24).refusal("shoot Sam with Ned"))
                .contains("may not attack");
        assertThat(with(Gun.PISTOL).wounded("Bob", Wound.DEAD).refusal(SHOOT)).contains("is dead");
        assertThat(with(Gun.PISTOL).refusal("shoot Ned with Bob")).contains("another seat");
    }

    @Test
    void aShotComesAfterMovingAndBeforeABlowOrInPlaceOfIt() {
        Scene scene = with(Gun.PISTOL).put("Cal", 10, 22).put("Sam", 10, 24);

        assertThat(scene.refusal(SHOOT + "; move Sam", 6)).contains("too late to move");
        assertThat(scene.woundOf("Cal", SHOOT + "; attack Cal with Ned", 6, 4, 3))
                .isEqualTo(Wound.YELLOW);
        assertThat(with(Gun.PISTOL, Scene.fight(setup -> setup.rule("shoot-and-fight", "either")))
                        .put("Cal", 10, 22)
                        .put("Sam", 10, 24)
                        .refusal(SHOOT + "; attack Cal with Ned", 6))
                .contains("already acted");
        assertThat(scene.put("Tom", 17, 20).refusal("attack Cal with Sam; " + SHOOT, 3, 3))
                .contains("too late to shoot");
    }

    @Test
    void aGunIsReloadedByATurnOfStandingStill() {
        String fired = SHOOT + "; first; ";

        assertThat(man(with(Gun.MUSKET).after(fired + "end", 20), "Ned").loaded())
                .isTrue();
        assertThat(with(Gun.MUSKET).play(fired + "end", 20).events().map(Event::kind))
                .contains("reloaded");
        assertThat(man(with(Gun.MUSKET).after(fired + "move Ned; go 5,20; end", 20, 1, 1), "Ned")
                        .loaded())
                .isFalse();
    }

    @Test
    void woundsAddUpUnlessOnlyTheWorstCounts() {
        Scene worst = with(Gun.PISTOL, Scene.fight(setup -> setup.rule("wounds", "worst")));

        assertThat(with(Gun.PISTOL).wounded("Bob", Wound.YELLOW).woundOf("Bob", SHOOT, 1, 5))
                .isEqualTo(Wound.RED);
        assertThat(with(Gun.PISTOL).wounded("Bob", Wound.YELLOW).woundOf("Bob", SHOOT, 1, 3))
                .isEqualTo(Wound.DEAD);
        assertThat(worst.wounded("Bob", Wound.RED).woundOf("Bob", SHOOT, 1, 5)).isEqualTo(Wound.RED);
    }

    @Test
    void theSpreadIsAConeTwelveLongAndFourWide() {
        // Nine inches out the cone is 1.5 to either side, and a base adds half an inch.
        Scene scene = with(Gun.BLUNDERBUSS)
                .put("Sam", 19.5, 21.9)
                .put("Tom", 19.5, 17.9)
                .put("Wat", 23.1, 20)
                .put("Cal", 22.9, 19);

        assertThat(scene.after(SHOOT, 4, 1, 3, 5).figures().map(Figure::wound))
                .containsExactly(Wound.NONE, Wound.RED, Wound.NONE, Wound.NONE, Wound.DEAD, Wound.YELLOW);
        assertThat(scene.woundOf("Sam", SHOOT, 4, 5, 1, 1))
                .as("no killing past 6 inches")
                .isEqualTo(Wound.NONE);
        assertThat(scene.after(SHOOT, 5).figures()).allMatch(figure -> figure.wound() == Wound.NONE);
    }

    @Test
    void onlyABlunderbussHasASpreadAndRockStopsIt() {
        assertThat(with(Gun.MUSKET).put("Cal", 13, 20).woundOf("Cal", SHOOT, 4, 1))
                .isEqualTo(Wound.NONE);
        assertThat(among(Gun.BLUNDERBUSS, Terrain.ROCK, 18, 20, 1)
                        .put("Cal", 21, 20)
                        .woundOf("Cal", SHOOT, 4, 1))
                .isEqualTo(Wound.NONE);
    }

    @Test
    void theOtherSpreadRulesThrowForEachFigureOrForNone() {
        Scene each = with(Gun.BLUNDERBUSS, Scene.fight(setup -> setup.rule("spread", "each-figure")))
                .put("Cal", 20, 20);
        Scene automatic = with(Gun.BLUNDERBUSS, Scene.fight(setup -> setup.rule("spread", "automatic")))
                .put("Cal", 20, 20);

        assertThat(each.woundOf("Cal", SHOOT, 5, 9, 3)).isEqualTo(Wound.RED);
        assertThat(automatic.woundOf("Cal", SHOOT, 1, 5)).isEqualTo(Wound.YELLOW);
    }
}
