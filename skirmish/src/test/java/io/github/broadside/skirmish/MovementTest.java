package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Scene.ORANGE;
import static io.github.broadside.skirmish.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.skirmish.combat.Wound;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Moving on an open table. Ned stands at 10,20. */
class MovementTest {
    private static Scene among(Terrain terrain, double x, double radius) {
        return Scene.fight(setup -> setup.terrain(terrain, Shape.circle(at(x, 20), radius)));
    }

    private static Point ned(Scene scene, String actions, int... faces) {
        return man(scene.after(actions, faces), "Ned").at().rounded();
    }

    @Test
    void aPirateMovesTwoDiceOnceARound() {
        assertThat(ned(Scene.fight(), "move Ned; go 40,20", 3, 4)).isEqualTo(at(17, 20));
        assertThat(Scene.fight().refusal("move Ned; go 40,20; move Ned", 3, 4)).contains("has had his move");
        assertThat(Scene.fight().story("move Ned; pass", 3, 4)).contains("Ned stays where he is.");
    }

    @Test
    void badGoingEndsAFullMoveAndHalvesTheDice() {
        assertThat(ned(among(Terrain.ROUGH, 16, 2), "move Ned; go 40,20", 6, 6)).isEqualTo(at(13.5, 20));
        assertThat(ned(among(Terrain.ROUGH, 16, 2), "move Ned; walk Ned 20,20", 6, 6))
                .isEqualTo(at(13.5, 20));
        assertThat(ned(among(Terrain.JUNGLE, 10, 2), "move Ned; go 40,20", 5)).isEqualTo(at(15, 20));
    }

    @Test
    void aGroupSharesOneRollButTheWoundedRollAlone() {
        Scene scene = Scene.fight().put("Sam", 7, 20).put("Tom", 10, 23.1);

        assertThat(man(scene.after("march Ned; go 40,20", 2, 3), "Sam").at()).isEqualTo(at(12, 20));
        assertThat(scene.refusal("move Ned, Tom")).contains("not with the others");
        assertThat(scene.wounded("Sam", Wound.YELLOW).refusal("move Ned, Sam")).contains("rolls alone");
    }

    @ParameterizedTest
    @CsvSource({"YELLOW, 14, RED", "RED, 13, DEAD"})
    void aWoundSlowsAMoveAndWorsensOnAOne(Wound wound, double x, Wound worse) {
        Scene scene = Scene.fight().wounded("Ned", wound);

        assertThat(ned(scene, "move Ned; go 40,20", 5, 2)).isEqualTo(at(x, 20));
        assertThat(scene.woundOf("Ned", "move Ned; go 40,20", 5, 2)).isEqualTo(wound);
        assertThat(scene.woundOf("Ned", "move Ned; go 40,20", 5, 1)).isEqualTo(worse);
        assertThat(scene.woundOf("Ned", "move Ned; pass", 5)).isEqualTo(wound);
    }

    @Test
    void figuresPassFriendsButNotEnemiesOrRockAndEndOnNobody() {
        assertThat(ned(Scene.fight().put("Sam", 14, 20), "move Ned; go 40,20", 3, 4))
                .isEqualTo(at(17, 20));
        assertThat(ned(Scene.fight().put("Bob", 14, 20), "move Ned; go 40,20", 3, 4))
                .isEqualTo(at(13, 20));
        assertThat(Scene.fight().put("Sam", 14, 20).refusal("move Ned; walk Ned 14.5,20", 3, 4))
                .contains("barred by Sam");
        assertThat(among(Terrain.ROCK, 13, 1).refusal("move Ned; walk Ned 16,20", 6, 6))
                .contains("rock");
        assertThat(ned(among(Terrain.ROCK, 13, 1), "move Ned; walk Ned 13,23 16,20", 6, 6))
                .isEqualTo(at(16, 20));
        assertThat(Scene.fight().refusal("move Ned; walk Ned 0,20", 6, 6)).contains("edge");
    }

    @Test
    void onDeckAMoveIsOneDieAndThoseWhoShareItDoNotFight() {
        Scene scene = Scene.quiet()
                .shown("Dan", "Eli")
                .put("Dan", 30, 5)
                .put("Eli", 28, 5)
                .put("Hal", 35, 5);

        assertThat(scene.woundOf("Hal", "move Dan; approach Hal; attack Hal with Dan", 4, 2, 1))
                .isEqualTo(Wound.YELLOW);
        assertThat(scene.refusal("march Dan; approach Hal; attack Hal with Dan", 4))
                .contains("already acted");
    }

    @Test
    void aFigureUnderOrdersStepsRoundAnEnemyInHisWay() {
        Scene scene = Scene.quiet()
                .put("Hal", 30, 30)
                .put("Ike", 31, 30)
                .put("Cap", 38, 30)
                .party(Duty.ASSASSIN, ORANGE, "Hal");
        SkirmishState after = scene.after("move Hal", 5, 5);

        assertThat(man(after, "Hal").gapTo(man(after, "Cap"))).isLessThan(0.001);
    }
}
