package io.github.broadside.boats.seamanship;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.NORTH;
import static io.github.broadside.core.table.Angle.SOUTH;
import static io.github.broadside.core.table.Angle.WEST;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.boats.seamanship.Conditions.Wind;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class ShipworkTest {
    private static final Hull SHIP = Shape.hull(at(20, 20), EAST, 10, 3);
    private static final Boat GIG = Boat.of(inches(4)).load(1, Cargo.NONE).get();

    @Test
    void linesReachTwoInchesAndTakeAHandOnEachVessel() {
        Hull near = GIG.hull(at(29, 20), EAST);

        assertThat(Towing.checkLines(SHIP, 1, near, 1)).isEmpty();
        assertThat(Towing.checkLines(SHIP, 0, near, 1)).containsExactly(new BoatRefusal.NoHandForLines(0, 1));
        assertThat(Towing.checkLines(SHIP, 1, near.ahead(0.5), 1).get().message())
                .isEqualTo("The vessels would be 2.5 inches apart; lines reach 2");
    }

    @Test
    void aBoatInTowMovesAsPartOfTheShip() {
        Hull astern = GIG.hull(at(12, 20), EAST);

        Hull after = Towing.inTow(astern, SHIP, SHIP.ahead(5).turned(90));

        assertThat(after).isEqualTo(GIG.hull(at(25, 12), NORTH));
    }

    @Test
    void twoBoatsOfFourRowersMoveAShipThatCannotSail() {
        var sailing = new Ship(SHIP, Way.UNDER_WAY, true);
        Conditions breeze = Conditions.CALM.withWind(Wind.LIGHT, NORTH);

        assertThat(Towing.checkRowboats(sailing, Conditions.CALM, List.of(4, 4)))
                .isEmpty();
        assertThat(Towing.checkRowboats(new Ship(SHIP, Way.UNDER_WAY, false), breeze, List.of(4, 4)))
                .isEmpty();
        assertThat(Towing.checkRowboats(sailing, breeze, List.of(4, 4))).containsExactly(new BoatRefusal.UnderSail());
        assertThat(Towing.checkRowboats(sailing, Conditions.CALM, List.of(6, 3, 3)))
                .containsExactly(new BoatRefusal.TooFewTugs(1, 2, 4));
    }

    @Test
    void aTowedShipSwingsAboutHerOtherEnd() {
        assertThat(Towing.swung(SHIP, End.PROW, NORTH)).isEqualTo(Shape.hull(at(15, 25), NORTH, 10, 3));
        assertThat(Towing.swung(SHIP, End.STERN, NORTH)).isEqualTo(Shape.hull(at(25, 25), SOUTH, 10, 3));
    }

    @Test
    void aSlackLineIsTakenUpBeforeTheTowMoves() {
        // The gig's stern is 1 inch from the prow, and then 3, on a line of 2.
        Hull gig = GIG.hull(at(28, 20), EAST);

        assertThat(Towing.trailing(SHIP, gig.ahead(1), 1)).isEqualTo(SHIP);
        assertThat(Towing.trailing(SHIP, gig.ahead(2), 2)).isEqualTo(SHIP.ahead(1));
    }

    @Test
    void aShipTowingAShipLosesADie() {
        assertThat(Towing.byShip(10).given(4)).isEqualTo(6);
        assertThat(Towing.byShip(3).given(5)).isZero();
    }

    @Test
    void workOnACannonAddsUp() {
        Lift begun = Lift.of(Cargo.MEDIUM_CANNON).worked(3, 1);

        assertThat(begun.isDone()).isFalse();
        assertThat(begun.stevedoresToFinish(1)).isEqualTo(1);
        assertThat(begun.worked(1, 1).isDone()).isTrue();
    }

    @Test
    void stevedoresWhoShiftMoreAreFewer() {
        Lift cannon = Lift.of(Cargo.MEDIUM_CANNON);

        assertThat(cannon.stevedoresToFinish(3)).isEqualTo(2);
        assertThat(cannon.worked(2, 2).isDone()).isTrue();
    }

    @Test
    void aFlotillaIsLinkedBoatToBoatAndGoesAtItsSlowest() {
        Hull first = GIG.hull(at(0, 0), EAST);
        var slow = new Allowance(8, -2, 0, true);

        assertThat(Flotilla.isTogether(List.of(first, first.ahead(12), first.ahead(6))))
                .isTrue();
        assertThat(Flotilla.isTogether(List.of(first, first.ahead(6), first.ahead(12.1))))
                .isFalse();
        assertThat(Flotilla.pace(List.of(new Allowance(4, 0, 0, false), slow))).containsExactly(slow);
    }

    @Test
    void aCrewedBoatStandsOffWithinAnInch() {
        Shape land = Shape.rectangle(at(0, 0), at(5, 20));
        Hull off = GIG.hull(at(8, 10), WEST);

        assertThat(Shore.standsOff(GIG, off, land)).isTrue();
        assertThat(Shore.standsOff(GIG.emptied(), off, land)).isFalse();
        assertThat(Shore.standsOff(GIG, off.ahead(-0.1), land)).isFalse();
        assertThat(Shore.isBeached(off.ahead(1), land)).isTrue();
        assertThat(Shore.afterBoarding(6)).containsExactly(4);
        assertThat(Shore.afterBoarding(2)).containsExactly(0);
        assertThat(Shore.afterBoarding(1)).isEmpty();
    }

    @Test
    void aChainIsBrokenByAnyGap() {
        Hull boat = GIG.hull(at(8, 10), WEST);

        assertThat(Shore.chainNeeded(boat, at(4, 10))).isEqualTo(2);
        assertThat(Shore.isChain(boat, List.of(at(5.5, 10), at(4.5, 10)), at(4, 10)))
                .isTrue();
        assertThat(Shore.isChain(boat, List.of(at(5.5, 10), at(4.4, 10)), at(4, 10)))
                .isFalse();
        assertThat(Shore.isChain(boat, List.of(at(5.5, 10)), at(4, 10))).isFalse();
    }
}
