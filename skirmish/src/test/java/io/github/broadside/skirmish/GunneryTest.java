package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Scene.ORANGE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Event;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Wound;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cannon on the table. Meg's muzzle is at 11,20 and points east; Ned stands behind it. */
class GunneryTest {
    private static final String FIRE = "fire Meg at Bob with Ned";
    private static final String NEXT_TURN = "; end; end; first; ";
    private static final String GRAPE_ON_TOP = "load Meg grape with Ned; end; first; ";

    private static Scene manned() {
        return Scene.fight(setup -> setup.cannon("Meg", at(11, 20), Angle.EAST))
                .put("Bob", 21, 20)
                .put("Sam", 10, 21)
                .put("Tom", 10, 19);
    }

    private static Cannon meg(SkirmishState state) {
        return state.cannon().head();
    }

    @ParameterizedTest
    @CsvSource({"1, 17", "2, 19", "3, 21", "4, 21", "5, 23", "6, 25"})
    void theSleeveShiftsAlongTheLineOfFire(int face, double middle) {
        Scene scene = manned();

        assertThat(scene.woundOf("Bob", FIRE, face)).isEqualTo(middle == 21 ? Wound.DEAD : Wound.NONE);
        assertThat(scene.put("Cal", middle + 1.4, 20).woundOf("Cal", FIRE, face))
                .isEqualTo(Wound.DEAD);
        assertThat(scene.put("Cal", middle - 1.4, 20).woundOf("Cal", FIRE, face))
                .isEqualTo(Wound.DEAD);
        assertThat(scene.put("Cal", middle + 1.6, 20).woundOf("Cal", FIRE, face))
                .isEqualTo(Wound.NONE);
        assertThat(scene.put("Cal", middle, 21).woundOf("Cal", FIRE, face)).isEqualTo(Wound.NONE);
    }

    @Test
    void aTurnGoesOnWhileACrewCouldStillFire() {
        // Once Ned has shot, nobody may move, and only the cannon reaches Bob.
        Scene scene = manned().armed("Ned", ned -> ned.with(Gun.MUSKET));

        assertThat(scene.play("shoot Bob with Ned", 20).menu().toVector().map(Skirmish.GAME::text))
                .contains("fire Meg at Bob with Sam");
    }

    @Test
    void aBallHasAnyRangeWithinItsArcAndSight() {
        assertThat(manned().put("Bob", 59, 20).woundOf("Bob", FIRE, 3)).isEqualTo(Wound.DEAD);
        assertThat(manned().put("Bob", 21, 29.9).woundOf("Bob", FIRE, 3)).isEqualTo(Wound.DEAD);
        assertThat(manned().put("Bob", 21, 30.1).refusal(FIRE)).contains("no line of fire");

        Scene rock = Scene.fight(setup ->
                setup.cannon("Meg", at(11, 20), Angle.EAST).terrain(Terrain.ROCK, Shape.circle(at(23, 20), 1)));
        assertThat(rock.put("Bob", 25, 20).refusal(FIRE)).contains("no line of fire");
        assertThat(rock.put("Bob", 21, 20).put("Cal", 25, 20).woundOf("Cal", FIRE, 6))
                .isEqualTo(Wound.NONE);
    }

    @Test
    void aShortBallSparesTheCrewBehindTheMuzzleButNotInFrontOfIt() {
        Scene scene = manned().put("Bob", 14, 20)
                .put("Ned", 9, 20)
                .put("Sam", 10.6, 20)
                .put("Tom", 12, 20);

        assertThat(scene.after(FIRE, 1)
                        .figures()
                        .filter(figure -> !figure.isAlive())
                        .map(Figure::name))
                .containsExactly("Tom");
    }

    @Test
    void theGunnerMustStandAtTheCannon() {
        assertThat(manned().put("Ned", 8.5, 20).woundOf("Bob", FIRE, 3)).isEqualTo(Wound.DEAD);
        assertThat(manned().put("Ned", 8, 20).refusal(FIRE)).contains("2.5 inches from Ned");
        assertThat(manned().refusal("fire Bess at Bob with Ned")).contains("Bess");
        assertThat(manned().refusal("fire Meg at Sam with Ned")).contains("may not attack");
        assertThat(manned().woundOf("Bob", "fire meg at bob with ned", 3)).isEqualTo(Wound.DEAD);
        assertThat(Scene.quiet()
                        .shown("Dan")
                        .afloat(40, 10, "Dan")
                        .put("Hal", 40, 22)
                        .refusal("fire Bess at Hal with Dan"))
                .contains("Dan is not with");
    }

    @Test
    void aCannonIsUsedOnceARoundAndThenIsEmpty() {
        assertThat(manned().story(FIRE, 1)).containsSubsequence("Meg roars, sending a ball at Bob.", "Nobody is hurt.");
        assertThat(manned().refusal(FIRE + "; first; " + FIRE, 1)).contains("not loaded");
        assertThat(manned().refusal("load Meg grape with Sam; " + FIRE)).contains("used this round");
        assertThat(manned().refusal("load Meg grape with Sam; load Meg grape with Tom"))
                .contains("used this round");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Ned, Sam, Tom | 2", "Ned, Sam | 4", "Ned | 6"})
    void reloadingTakesTheCrewItsMoves(String crew, int moves) {
        String load = "load Meg ball with " + crew;
        String allButLast = FIRE + "; first; " + (load + NEXT_TURN).repeat(moves - 1);

        assertThat(meg(manned().after(allButLast, 1)).charge()).isEqualTo(Charge.EMPTY);
        assertThat(meg(manned().after(allButLast, 1)).work()).isEqualTo(12 - 12 / moves);
        assertThat(manned().story(allButLast + load, 1)).contains("Meg is served by " + crew + ": loaded with ball.");
    }

    @Test
    void workThatIsDoneCountsTowardTheMovesLeft() {
        assertThat(Skirmish.reloading(2).after(7).given()).isEqualTo(2);
        assertThat(Skirmish.reloading(3).after(12).given()).isZero();
        assertThat(Skirmish.reloading(1).after(0).given()).isEqualTo(6);
        assertThatThrownBy(() -> Skirmish.reloading(4)).hasMessageContaining("1 to 3");
        assertThatThrownBy(() -> Skirmish.reloading(1).after(13)).hasMessageContaining("0 to 12");
    }

    @Test
    void loadersStandStillAtTheCannon() {
        assertThat(manned().refusal("move Ned; pass; load Meg grape with Ned", 1, 1))
                .contains("has had his move");
        assertThat(manned().refusal("load Meg grape with Ned; move Ned")).contains("has had his move");
        assertThat(manned().refusal("load Meg grape with Wat")).contains("who reaches 2");
        assertThat(manned().refusal("load Meg grape with Bob")).contains("another seat");
        assertThat(manned().refusal("load Meg grape with Ned, Sam")).contains("Name 1 here");
        assertThat(manned().refusal("load Meg ball with Ned")).contains("only grape on a ball");
        assertThat(manned().refusal(FIRE + "; first; load Meg both with Ned", 1))
                .contains("only ball or grape");
        assertThat(Scene.quiet()
                        .put("Hal", 40, 7)
                        .party(Duty.ASSASSIN, ORANGE, "Hal")
                        .refusal("load Bess grape with Hal"))
                .contains("under orders");
    }

    @ParameterizedTest
    @CsvSource({"1, DEAD", "2, DEAD", "3, RED", "4, RED", "5, YELLOW", "6, NONE"})
    void grapeOnTopOfBallFollowsTheBall(int face, Wound wound) {
        assertThat(manned().woundOf("Bob", GRAPE_ON_TOP + FIRE, 6, face)).isEqualTo(wound);
    }

    @Test
    void grapeTakesAConeEighteenLongAndSixWide() {
        // Twelve inches out the cone is 2 to either side, and a base adds half an inch.
        Scene scene = manned().put("Wat", 23, 22.4).put("Cal", 23, 17.4);
        var match = scene.play(GRAPE_ON_TOP + FIRE, 3, 3);

        assertThat(match.state().figures().map(Figure::wound))
                .containsExactly(Wound.NONE, Wound.NONE, Wound.NONE, Wound.RED, Wound.DEAD, Wound.NONE);
        assertThat(match.events().map(Event::sentence)).contains("Meg roars, sending grape at Bob.");
    }

    @Test
    void grapeAloneReachesEighteenInches() {
        String load = "load Meg grape with Ned, Sam, Tom" + NEXT_TURN;
        String withGrape = FIRE + "; first; " + load + load + FIRE;

        assertThat(manned().put("Bob", 29.4, 20).woundOf("Bob", withGrape, 1, 5))
                .isEqualTo(Wound.YELLOW);
        assertThat(manned().put("Bob", 29.6, 20).refusal(withGrape, 1)).contains("the range is 18");
    }
}
