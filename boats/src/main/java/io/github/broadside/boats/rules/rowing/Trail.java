package io.github.broadside.boats.rules.rowing;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Where a boat in tow is drawn by its tug's course.
 *
 * @param refusal what it ran into, if that forbids the course
 */
record Trail(Craft towed, Hull end, @Nullable Refusal refusal) {
    static Trail of(BoatsPosition race, Craft tug, Craft towed, Course course) {
        IntPredicate both = id -> id == tug.id() || id == towed.id();
        Hull hull = towed.hull();
        Point last = tug.centre();
        for (Hull step : Passage.steps(tug.hull(), course)) {
            hull = Towing.trailing(hull, step, last.distanceTo(step.centre()));
            last = step.centre();
            Refusal refusal = step.overlaps(hull)
                    ? new BoatsRefusal.Collision(tug.name(), towed.name())
                    : Checks.clearWater(race, towed.name(), hull, both);
            if (refusal != null) {
                return new Trail(towed, hull, refusal);
            }
        }
        boolean movesTwice = !hull.equals(towed.hull()) && !towed.canMove();
        return new Trail(towed, hull, movesTwice ? new BoatsRefusal.TurnSpent(towed.name()) : null);
    }

    BoatsPosition apply(BoatsPosition race, Umpire umpire) {
        if (end.equals(towed.hull())) {
            return race;
        }
        umpire.tell(new VesselEvent.Trailed(towed.seat(), towed.name(), towed.centre(), end.centre()));
        return race.with(towed.at(end, race.waters().statusAt(end)).with(Craft.Motion.MOVED));
    }
}
