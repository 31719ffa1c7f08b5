package io.github.broadside.boats.seamanship;

import static io.github.broadside.core.table.Angle.EAST;
import static io.github.broadside.core.table.Length.cm;
import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.table.Shape.Hull;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final Boat LAUNCH =
            Boat.of(inches(6)).load(6, Cargo.LIGHT_CANNON).get();

    @Test
    void theSmallestBoatStillNeedsACrew() {
        assertThat(Boat.of(inches(2e-7)).minimumCrew()).isEqualTo(1);
    }

    @Test
    void sixInchesIsABoatInAnyUnit() {
        assertThat(Boat.check(cm(15.24))).isEmpty();
        assertThat(Boat.check(cm(15.25)).get().kind()).isEqualTo("small-ship");
    }

    @Test
    void aSunkenBoatCannotFire() {
        assertThat(Gunnery.check(LAUNCH.damaged(23))).isEmpty();
        assertThat(Gunnery.check(LAUNCH.damaged(24))).containsExactly(new BoatRefusal.Sunk());
    }

    @Test
    void aBallCarriesExactlyItsRange() {
        Hull hull = LAUNCH.hull(at(3, 5), EAST);

        assertThat(Gunnery.flight(hull, End.PROW, 12, hull.at(at(21, 5)))).isNotEmpty();
        assertThat(Gunnery.flight(hull, End.PROW, 12, hull.at(at(21.001, 5)))).isEmpty();
    }

    @Test
    void aHugeCourseIsTooFar() {
        Course huge = Course.START.ahead(inches(1e308)).port(1e308).astern(inches(1e308));

        assertThat(Rowing.of(LAUNCH).along(EAST, huge).getLeft().kind()).isEqualTo("too-far");
    }

    @Test
    void figuresThatMakeNoSenseAreNamed() {
        assertThatThrownBy(() -> Swimming.turn().drowningOn(Integer.MAX_VALUE)).hasMessageContaining("0 to 6");
        assertThatThrownBy(() -> Flotilla.of(14).discipline(12, 7)).hasMessageContaining("0 to 6, not 7");
        assertThatThrownBy(() -> Lift.of(Cargo.loads(1)).stevedoresToFinish(0)).hasMessageContaining("never finish");
        assertThatThrownBy(() -> Cargo.loads(1).minus(Cargo.loads(2))).hasMessageContaining("2 loads from 1 load");
    }
}
