package io.github.broadside.fleet;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Angle.NORTH;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.fleet.Battles.sea;
import static io.github.broadside.fleet.Battles.start;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.fleet.FleetAction.Helm;
import io.github.broadside.fleet.forms.Course;
import io.github.broadside.fleet.forms.Plotter;
import io.github.broadside.fleet.rules.sailing.Sailing;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.SeaRoom;
import org.junit.jupiter.api.Test;

/** What the menu and the bot know of the water round a ship. */
class SeaRoomTest {
    /** Half of 8 inches east, two points to port, and the other half north. */
    @Test
    void aCourseEndsWhereItsRunsAndTurnsLead() {
        SeaRoom sea = roundTheGull(10);
        Hull end = Sailing.end(sea.ship().hull(), requireNonNull(new Plotter(sea, 8).plot(new Course(0, 2, 2, 2, 0))));

        assertThat(end.centre().rounded()).isEqualTo(at(24, 14));
        assertThat(end.heading()).isEqualTo(NORTH);
        assertThat(new Plotter(sea, 8).plot(new Course(2, 4, 0, 0, 0)))
                .isEqualTo(Fleet.ship("Gull").port().port().sail(inches(8)));
        assertThat(new Course(1, 2, -1, 2, 0).turns()).isEqualTo(2);
    }

    @Test
    void aRunIsInWholeHundredthsAndNeverLonger() {
        assertThat(new Plotter(roundTheGull(10), 6).plot(Course.of(0, 4.0 / 7)))
                .isEqualTo(Fleet.ship("Gull").sail(inches(0.85)));
    }

    @Test
    void aShipCannotSwingWithItsSideToTheEdge() {
        assertThat(canSwingAt(0.7)).isFalse();
        assertThat(canSwingAt(10)).isTrue();
    }

    private static boolean canSwingAt(double fromTheEdge) {
        SeaRoom sea = roundTheGull(fromTheEdge);
        return sea.canTurn(sea.ship().hull(), Helm.PORT)
                || sea.canTurn(sea.ship().hull(), Helm.STARBOARD);
    }

    private static SeaRoom roundTheGull(double fromTheEdge) {
        FleetPosition battle =
                (FleetPosition) start(sea().side("Navy", side -> side.ship("Gull", 3, at(20, fromTheEdge), EAST))
                                .side("Pirates", side -> side.ship("Imp", 1, at(40, 30), EAST)))
                        .state();
        return SeaRoom.round(battle.ship("Gull"), battle);
    }
}
