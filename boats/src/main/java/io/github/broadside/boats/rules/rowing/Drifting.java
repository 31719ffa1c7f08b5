package io.github.broadside.boats.rules.rowing;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Conditions.Current;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Motion;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.control.Option;

/** A boat that has not moved drifts at the end of its side's turn, unless a line or a lift holds it, or it stands off. */
public final class Drifting {
    private Drifting() {}

    /** The boat where wind or current leaves it. */
    public static Craft apply(BoatsPosition race, Craft craft, Umpire umpire) {
        return drifts(race, craft) ? drift(race, craft, umpire) : craft;
    }

    private static boolean drifts(BoatsPosition race, Craft craft) {
        boolean onTheWater = craft.status() == Status.AFLOAT || craft.status() == Status.CAPSIZED;
        Motion motion = craft.work().motion();
        boolean idle = motion == Motion.FREE || motion == Motion.ADRIFT;
        return onTheWater
                && idle
                && !race.isOnALine(craft)
                && craft.work().sling().isEmpty()
                && !race.waters().anyLand(land -> Shore.standsOff(craft.boat(), craft.hull(), land));
    }

    private static Craft drift(BoatsPosition race, Craft craft, Umpire umpire) {
        Option<Angle> way = race.conditions().drift();
        Hull from = craft.hull();
        double distance = way.isEmpty() ? 0 : Passage.room(race, craft, from, way.get(), Conditions.DRIFT);
        if (Tolerance.atMost(distance, 0)) {
            return craft;
        }
        Hull to = from.at(from.centre().moved(way.get(), distance));
        boolean onCurrent = race.conditions().current() != Current.NONE;
        umpire.tell(new VesselEvent.Drifted(craft.name(), from.centre(), to.centre(), onCurrent));
        Status status = craft.isUpright() ? race.waters().statusAt(to) : craft.status();
        if (status == Status.BEACHED) {
            umpire.tell(new VesselEvent.Beached(craft.name(), to.centre()));
        }
        return craft.at(to, status).with(Motion.ADRIFT);
    }
}
