package io.github.broadside.musket;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.musket.Figure.Status.DOWN;
import static io.github.broadside.musket.Figure.Status.UNLOADED;
import static io.github.broadside.musket.Musket.endTurn;
import static io.github.broadside.musket.Musket.figure;
import static io.github.broadside.musket.Positions.nedAndTom;
import static io.github.broadside.musket.Positions.play;
import static io.github.broadside.musket.Positions.refusal;
import static io.github.broadside.musket.Positions.start;
import static io.github.broadside.musket.Positions.table;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Odds;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ShootingTest {
    private static final MusketAction FIRE = figure("Ned").shoot("Tom");

    /** 40 cm between the bases. */
    private final MusketSetup range = nedAndTom(at(10, 40), at(52.5, 40));

    @Test
    void aRollUnderTheDistanceMissesAndStillUnloads() {
        MusketState after = play(start(range), FIRE, 39).state();

        assertThat(after.figure("Ned").loaded()).isFalse();
        assertThat(after.figure("Tom")).isEqualTo(start(range).state().figure("Tom"));
    }

    @Test
    void aRollOfTheDistanceHitsAndTheD6SaysWhatFollows() {
        assertThat(play(start(range), FIRE, 40, 2).state().figure("Tom").down()).isFalse();
        assertThat(play(start(range), FIRE, 40, 3).state().figure("Tom").down()).isTrue();
        assertThat(play(start(range), FIRE, 40, 4).state().figure("Tom").dead()).isFalse();
        assertThat(play(start(range), FIRE, 40, 5).state().figure("Tom").dead()).isTrue();
    }

    @Test
    void theEventsShowTheWorking() {
        assertThat(play(start(range), FIRE, 57, 6).latestEvents().map(Event::sentence))
                .containsExactly(
                        "Ned, to hit: D100 shows 57, needing 40+: made",
                        "Ned, effect of the hit: D6 shows 6",
                        "Ned fires at Tom, 40 cm away: Tom falls dead.");
    }

    @Test
    void theHouseRuleChangesTheEffectDie() {
        assertThat(play(start(range.rule("effect-table", "D10")), FIRE, 40, 7)
                        .state()
                        .figure("Tom")
                        .dead())
                .isTrue();
    }

    @Test
    void aMusketMustBeReloadedBetweenShots() {
        var fired = play(start(range), FIRE, 1).then(endTurn()).then(endTurn());
        assertThat(fired.check(FIRE)).contains(new MusketRefusal.Unloaded("Ned"));

        var reloaded = play(fired, figure("Ned").reload());
        assertThat(reloaded.check(FIRE)).contains(new MusketRefusal.AlreadyActivated("Ned"));
        assertThat(reloaded.then(endTurn()).then(endTurn()).check(FIRE)).isEmpty();
        assertThat(refusal(range, figure("Ned").reload())).isEqualTo(new MusketRefusal.AlreadyLoaded("Ned"));
    }

    @Test
    void musketsReachAHundredCentimetres() {
        assertThat(start(nedAndTom(at(10, 40), at(112.5, 40))).check(FIRE)).isEmpty();
        assertThat(refusal(nedAndTom(at(10, 40), at(113, 40)), FIRE).message())
                .isEqualTo("Tom is 100.5 cm away; muskets reach 100");
    }

    @Test
    void aStandingFigureOfEitherSideBlocksTheLineButOneThatIsDownDoesNot() {
        UnaryOperator<Force> ned = red -> red.foot("Ned", at(10, 40));
        UnaryOperator<Force> tom = blue -> blue.foot("Tom", at(50, 40));

        assertThat(refusal(table(red -> ned.apply(red).foot("Rob", at(30, 41)), tom), FIRE))
                .isEqualTo(new MusketRefusal.OutOfSight("Tom", "Rob"));
        assertThat(refusal(table(ned, blue -> tom.apply(blue).foot("Sid", at(30, 39))), FIRE))
                .isEqualTo(new MusketRefusal.OutOfSight("Tom", "Sid"));
        assertThat(start(table(red -> ned.apply(red).foot("Rob", at(30, 41.3)), tom))
                        .check(FIRE))
                .isEmpty();
        assertThat(start(table(red -> ned.apply(red).foot("Rob", at(30, 40), DOWN), tom))
                        .check(FIRE))
                .isEmpty();
    }

    @Test
    void aBuildingBlocksTheLineButAWallDoesNot() {
        Shape between = Shape.rectangle(at(25, 30), at(30, 50));

        assertThat(refusal(range.terrain(Terrain.BUILDING, between), FIRE))
                .isEqualTo(new MusketRefusal.OutOfSight("Tom", "a building"));
        assertThat(start(range.terrain(Terrain.WALL, between)).check(FIRE)).isEmpty();
    }

    @Test
    void coverCountsOnlyIfTheTargetTouchesItAndTheLineCrossesIt() {
        Shape inFront = Shape.rectangle(at(50.25, 30), at(51.25, 50));
        Shape behind = Shape.rectangle(at(53.75, 30), at(55, 50));
        Shape halfway = Shape.rectangle(at(30, 30), at(31, 50));
        Shape allRound = Shape.circle(at(52, 40), 6);

        assertThat(coverOfTom(range.terrain(Terrain.WALL, inFront))).isEqualTo(Cover.HARD);
        assertThat(coverOfTom(range.terrain(Terrain.HEDGE, inFront))).isEqualTo(Cover.SOFT);
        assertThat(coverOfTom(range.terrain(Terrain.WOODS, allRound))).isEqualTo(Cover.SOFT);
        assertThat(coverOfTom(range.terrain(Terrain.WALL, behind))).isEqualTo(Cover.OPEN);
        assertThat(coverOfTom(range.terrain(Terrain.WALL, halfway))).isEqualTo(Cover.OPEN);
        assertThat(coverOfTom(range.terrain(Terrain.WALL, inFront).terrain(Terrain.CROPS, allRound)))
                .isEqualTo(Cover.HARD);
    }

    @Test
    void aimingNamesTheFigureThatIsNotThere() {
        var state = start(range).state();

        assertThat(state.aim("Ned", "Tim").getLeft()).isEqualTo(new Refusals.NoSuchPiece("Tim"));
        assertThat(state.aim("Nod", "Tom").getLeft()).isEqualTo(new Refusals.NoSuchPiece("Nod"));
    }

    private static Cover coverOfTom(MusketSetup setup) {
        return start(setup).state().aim("Ned", "Tom").get().cover();
    }

    @Test
    void theOddsOfAnOrderAreThoseOfItsShot() {
        var match = start(range.terrain(Terrain.WOODS, Shape.circle(at(52, 40), 6)));

        Odds<Boolean> killed =
                match.odds(FIRE, state -> state.figure("Tom").dead()).get();

        assertThat(killed.of(true)).isEqualTo(Fraction.of(61, 600));
    }

    @Test
    void aFigureInMeleeNeitherShootsNorReloadsAndIsNotShotAt() {
        var melee = table(
                red -> red.foot("Ned", at(10, 40)).foot("Rob", at(30, 20)).foot("Will", at(30, 60), UNLOADED),
                blue -> blue.foot("Tom", at(32.5, 20)).foot("Sid", at(32.5, 60)).foot("Ben", at(60, 40)));

        assertThat(refusal(melee, FIRE)).isEqualTo(new MusketRefusal.Engaged("Tom", "Rob"));
        assertThat(refusal(melee, figure("Rob").shoot("Ben"))).isEqualTo(new MusketRefusal.Engaged("Rob", "Tom"));
        assertThat(refusal(melee, figure("Will").reload())).isEqualTo(new MusketRefusal.Engaged("Will", "Sid"));
    }

    @Test
    void onlyALivingEnemyIsATarget() {
        assertThat(refusal(range, figure("Ned").shoot("Rob"))).isEqualTo(new MusketRefusal.NotAnEnemy("Rob"));
        assertThat(refusal(range, figure("Ned").shoot("Zed"))).isEqualTo(new Refusals.NoSuchPiece("Zed"));
        assertThat(play(start(range), FIRE, 99, 6).check(figure("Rob").shoot("Tom")))
                .contains(new MusketRefusal.Dead("Tom"));
    }

    @Test
    void afterANearMissAFigureCanOnlyRallyAndKeepsItsLoad() {
        var down = play(start(range), FIRE, 40, 3).then(endTurn());
        assertThat(down.check(figure("Tom").shoot("Ned"))).contains(new MusketRefusal.MustRally("Tom"));
        assertThat(down.check(figure("Sid").rally())).contains(new MusketRefusal.NotDown("Sid"));

        var failed = play(down, figure("Tom").rally(), 3);
        assertThat(failed.state().figure("Tom").down()).isTrue();
        assertThat(failed.check(figure("Tom").rally())).contains(new MusketRefusal.AlreadyActivated("Tom"));

        Figure rallied = play(down, figure("Tom").rally(), 4).state().figure("Tom");
        assertThat(rallied.down()).isFalse();
        assertThat(rallied.loaded()).isTrue();
    }
}
