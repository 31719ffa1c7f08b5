package io.github.broadside.musket;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.musket.Musket.figure;
import static io.github.broadside.musket.Positions.nedAndTom;
import static io.github.broadside.musket.Positions.play;
import static io.github.broadside.musket.Positions.refusal;
import static io.github.broadside.musket.Positions.start;
import static io.github.broadside.musket.Positions.table;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.table.Shape;
import org.junit.jupiter.api.Test;

class MovingTest {
    private final MusketSetup open = nedAndTom(at(10, 40), at(100, 40));

    @Test
    void aFigureOnFootMovesTwentyCentimetres() {
        var moved = play(start(open), figure("Ned").moveTo(at(22, 56)));

        assertThat(moved.state().figure("Ned").at()).isEqualTo(at(22, 56));
        assertThat(moved.latestEvents().map(Event::sentence)).containsExactly("Ned moves 20 cm.");
        assertThat(refusal(open, figure("Ned").moveTo(at(30.04, 40))).message())
                .isEqualTo("That is 20.04 cm; Ned moves up to 20");
    }

    @Test
    void aMountedFigureMovesThirty() {
        var setup = table(red -> red.mounted("Ned", at(10, 40)), blue -> blue.foot("Tom", at(100, 40)));

        assertThat(start(setup).check(figure("Ned").moveTo(at(40, 40)))).isEmpty();
        assertThat(refusal(setup, figure("Ned").moveTo(at(41, 40)))).isEqualTo(new MusketRefusal.TooFar("Ned", 31, 30));
    }

    @Test
    void everyLegCountsTowardsTheDistance() {
        assertThat(refusal(open, figure("Ned").moveTo(at(21, 40), at(10, 40))))
                .isEqualTo(new MusketRefusal.TooFar("Ned", 22, 20));
    }

    @Test
    void theWholeBaseStaysOnTheTable() {
        assertThat(start(open).check(figure("Ned").moveTo(at(1.25, 40)))).isEmpty();
        assertThat(refusal(open, figure("Ned").moveTo(at(1.2, 40)))).isInstanceOf(MusketRefusal.OffTable.class);
        assertThat(refusal(open, figure("Ned").moveTo(at(0, 40), at(5, 40))))
                .isInstanceOf(MusketRefusal.OffTable.class);
        assertThat(refusal(open, figure("Ned").charge("Tom", at(1e308, -1e308))))
                .isInstanceOf(MusketRefusal.OffTable.class);
    }

    @Test
    void aFigurePassesThroughAFriendButDoesNotStopOnHim() {
        var setup = table(
                red -> red.foot("Ned", at(10, 40)).foot("Rob", at(15, 40)), blue -> blue.foot("Tom", at(100, 40)));

        assertThat(start(setup).check(figure("Ned").moveTo(at(17.5, 40)))).isEmpty();
        assertThat(start(setup).check(figure("Ned").moveTo(at(11, 40)))).isEmpty();
        assertThat(refusal(setup, figure("Ned").moveTo(at(17, 40)))).isEqualTo(new MusketRefusal.Overlap("Ned", "Rob"));
    }

    @Test
    void anEnemyMustBeWalkedRound() {
        var setup = nedAndTom(at(10, 40), at(16, 42));

        assertThat(refusal(setup, figure("Ned").moveTo(at(22, 40)))).isEqualTo(new MusketRefusal.Blocked("Ned", "Tom"));
        assertThat(start(setup).check(figure("Ned").moveTo(at(16, 38), at(22, 40))))
                .isEmpty();
    }

    @Test
    void theDeadAreInNobodysWay() {
        var setup = table(
                red -> red.foot("Ned", at(10, 40)),
                blue -> blue.foot("Tom", at(16, 40), Figure.Status.DEAD).foot("Sid", at(100, 40)));

        assertThat(start(setup).check(figure("Ned").moveTo(at(16, 40)))).isEmpty();
    }

    @Test
    void aWallMustBeWalkedRoundButAHedgeNeedNotBe() {
        Shape across = Shape.rectangle(at(15, 36), at(16, 44));
        MusketAction straight = figure("Ned").moveTo(at(21, 40));

        assertThat(refusal(open.terrain(Terrain.WALL, across), straight))
                .isEqualTo(new MusketRefusal.Blocked("Ned", "a wall"));
        assertThat(refusal(open.terrain(Terrain.BUILDING, across), straight)).isInstanceOf(MusketRefusal.Blocked.class);
        assertThat(start(open.terrain(Terrain.WALL, across))
                        .check(figure("Ned").moveTo(at(14, 46), at(17, 46), at(21, 40))))
                .isEmpty();
        assertThat(start(open.terrain(Terrain.HEDGE, across)).check(straight)).isEmpty();
    }

    @Test
    void endingInContactTakesACharge() {
        assertThat(refusal(nedAndTom(at(10, 40), at(20, 40)), figure("Ned").moveTo(at(17.5, 40))))
                .isEqualTo(new MusketRefusal.MustCharge("Ned", "Tom"));
    }

    @Test
    void aFigureMayWalkAwayFromAMelee() {
        assertThat(start(nedAndTom(at(10, 40), at(12.5, 40)))
                        .check(figure("Ned").moveTo(at(5, 40))))
                .isEmpty();
    }

    @Test
    void aMoveWithItsPlaceLeftOutDoesNotWasteTheAction() {
        assertThat(start(open).playText("Ned moves").getLeft()).isEqualTo(new MusketRefusal.NowhereToGo("Ned"));
    }
}
