package io.github.broadside.core.table;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.NORTH;
import static io.github.broadside.core.table.Angle.NORTH_EAST;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.core.table.Shape.circle;
import static io.github.broadside.core.table.Shape.hull;
import static io.github.broadside.core.table.Shape.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

/** The exact cases that random shapes never meet: touching, grazing and lying in line. */
class ShapeTest {
    private final Table table = new Table(20, 20);
    private final Shape house = rectangle(at(8, 4), at(12, 16));

    @Test
    void touchingIsNotOverlapping() {
        for (Shape neighbour :
                List.of(circle(at(7, 10), 1), hull(at(6, 5), EAST, 4, 1), rectangle(at(12, 4), at(14, 16)))) {
            assertThat(neighbour.touches(house)).isTrue();
            assertThat(neighbour.overlaps(house)).isFalse();
        }
        assertThat(house.overlaps(rectangle(at(12, 16), at(8, 4)))).isTrue();
    }

    @Test
    void theInnerReachIsToTheNearestEdgeOrNothingInABay() {
        Shape bay = Shape.polygon(at(0, 0), at(6, 0), at(6, 6), at(0, 6), at(0, 5), at(5, 5), at(5, 1), at(0, 1));

        assertThat(house.innerReach()).isEqualTo(2);
        assertThat(circle(at(7, 10), 3).innerReach()).isEqualTo(3);
        assertThat(hull(at(6, 5), EAST, 4, 1).innerReach()).isEqualTo(0.5);
        assertThat(bay.innerReach()).isZero();
    }

    @Test
    void aLineAlongAnEdgeDoesNotCrossButADiagonalDoes() {
        assertThat(house.crosses(at(8, 0), at(8, 20))).isFalse();
        assertThat(house.crosses(at(7, 1), at(13, 19))).isTrue();
        assertThat(circle(at(5, 5), 1).crosses(at(0, 6), at(9, 6))).isFalse();
    }

    @Test
    void aBaseStopsAtAWallThenSlidesAlongItOrLeaves() {
        assertThat(circle(at(2, 10), 1).room(EAST, 9, house)).isEqualTo(5);
        Circle atTheWall = circle(at(7, 10), 1);
        assertThat(atTheWall.room(EAST, 9, house)).isZero();
        assertThat(atTheWall.room(NORTH, 9, house)).isEqualTo(9);
        assertThat(atTheWall.room(WEST, 3, house)).isEqualTo(3);
    }

    @Test
    void shipsInLineOnADiagonalAreTheirGapApart() {
        Hull first = hull(at(1.1, 2.3), NORTH_EAST, 3, 1);
        for (int tenths = 1; tenths < 200; tenths++) {
            assertThat(first.gapTo(first.ahead(3 + tenths / 10.0))).isCloseTo(tenths / 10.0, within(1e-9));
        }
    }

    @Test
    void aTurnCanLeaveTheTableThoughBothItsEndsAreOnIt() {
        Hull nearTheEdge = hull(at(1.95, 10), Angle.degrees(-22.5), 4, 1);
        assertThat(table.holds(nearTheEdge) && table.holds(nearTheEdge.turned(45)))
                .isTrue();
        assertThat(table.holdsTurning(nearTheEdge, 45)).isFalse();
        assertThat(table.holdsTurning(nearTheEdge, -45)).isTrue();
        assertThat(table.room(hull(at(15, 10), EAST, 4, 1), EAST, 6)).isEqualTo(3);
    }

    @Test
    void aWallUpToTheLineOfSightHidesHalf() {
        Shape target = circle(at(15, 4), 1);
        assertThat(Sight.visibleFraction(at(1, 4), target, List.of(house, target)))
                .isCloseTo(0.5, within(1e-9));
        assertThat(Sight.visibleFraction(at(19, 4), target, List.of(house))).isEqualTo(1);
    }

    @Test
    void aRouteGoesRoundAHouseOrThereIsNone() {
        Circle base = circle(at(7, 10), 1);
        Path round = Routes.on(table, List.of(house)).find(base, at(13, 10)).get();
        assertThat(round.length()).isBetween(16 + Math.PI, 20.0);
        assertThat(Routes.on(table, List.of(house)).find(base, at(10, 10))).isEmpty();
        assertThat(Routes.on(table, List.of(rectangle(at(8, 0), at(12, 19)))).find(base, at(15, 10)))
                .isEmpty();
    }

    @Test
    void aRouteCanStopShortOfAnEnemy() {
        Circle enemy = circle(at(16, 2), 1);
        assertThat(Routes.on(table, List.of(enemy)).findNear(circle(at(2, 2), 1), enemy.centre(), 2))
                .contains(Path.of(at(2, 2), at(14, 2)));
    }

    @Test
    void anOutlineIsReadFromTextAndMustNotCrossItself() {
        Outline triangle = Outline.parse("(0, 0), (4.5, 0), (4, 3), (0, 0)");
        assertThat(triangle).hasToString("0,0 4.5,0 4,3").isEqualTo(Outline.parse(triangle.toString()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Outline.parse("0,0 4,4 4,0 0,4"))
                .withMessageContaining("cross itself");
        assertThatIllegalArgumentException().isThrownBy(() -> Outline.parse("0,0 1,1 2,2"));
        assertThatIllegalArgumentException().isThrownBy(() -> Outline.parse("0,0 1 2,2"));
    }
}
