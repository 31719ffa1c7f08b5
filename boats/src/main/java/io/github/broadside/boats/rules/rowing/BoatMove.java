package io.github.broadside.boats.rules.rowing;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Rowing;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Motion;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.control.Either;
import org.jspecify.annotations.Nullable;

/** One boat's move: once a turn, along any course that its free hands can pay for. */
public record BoatMove(BoatsPosition race, Craft craft, Course course) implements Order {
    @Override
    public @Nullable Refusal check() {
        Refusal refusal = checkOars(race, craft, course);
        if (refusal != null) {
            return refusal;
        }
        Craft towed = race.inTowOf(craft);
        Passage passage =
                Passage.of(race, craft, course, id -> id == craft.id() || (towed != null && id == towed.id()));
        refusal = checkPassage(race, craft, passage);
        return refusal != null || towed == null
                ? refusal
                : Trail.of(race, craft, towed, passage.rowed()).refusal();
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        return row(race, craft, course, umpire);
    }

    static @Nullable Refusal checkOars(BoatsPosition race, Craft craft, Course course) {
        if (!craft.canMove()) {
            return new BoatsRefusal.TurnSpent(craft.name());
        }
        Rowing rowing = race.rowing(craft);
        Either<BoatRefusal, Allowance> paid = rowing.along(craft.heading(), course);
        if (paid.isLeft()) {
            return paid.getLeft();
        }
        return rowing.cost(course) == 0 ? new BoatsRefusal.NothingToDo("the course goes nowhere") : null;
    }

    /** A boat on the lines may shift its place, so long as they still reach. */
    static @Nullable Refusal checkPassage(BoatsPosition race, Craft craft, Passage passage) {
        if (passage.refusal() != null) {
            return passage.refusal();
        }
        Craft tug = race.inTowOf(craft) == null ? race.partnerOf(craft) : null;
        Hull madeFastTo = tug == null ? race.side().hull() : tug.hull();
        if ((craft.isTied() || tug != null) && !madeFastTo.isWithin(Towing.LINE, passage.end())) {
            return new BoatRefusal.LinesTooShort(madeFastTo.gapTo(passage.end()), Towing.LINE);
        }
        return null;
    }

    static BoatsPosition row(BoatsPosition race, Craft craft, Course course, Umpire umpire) {
        Passage passage = Passage.allowed(race, craft, course);
        Rowing rowing = race.rowing(craft);
        Angle heading = craft.heading();
        int rowers = rowing.rowersNeeded(heading, course);
        Allowance allowance = rowing.rowers(rowers).allowance(heading, course);
        umpire.tell(new VesselEvent.Rowed(
                craft.seat(), craft.name(), craft.hull(), passage.rowed(), rowing.cost(course), allowance));

        Hull end = passage.end();
        Status status = Status.AFLOAT;
        if (race.waters().isByShore(end)) {
            status = race.waters().statusAt(end);
            umpire.tell(
                    status == Status.BEACHED
                            ? new VesselEvent.Beached(craft.name(), end.centre())
                            : new VesselEvent.StoodOff(craft.name()));
        }
        BoatsPosition after = race.with(craft.at(end, status).with(Motion.MOVED).employing(rowers));
        Craft towed = race.inTowOf(craft);
        return towed == null
                ? after
                : Trail.of(race, craft, towed, passage.rowed()).apply(after, umpire);
    }
}
