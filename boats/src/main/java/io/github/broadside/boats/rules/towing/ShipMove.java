package io.github.broadside.boats.rules.towing;

import static io.github.broadside.boats.rules.general.Checks.or;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.rules.rowing.Passage;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Array;
import org.jspecify.annotations.Nullable;

/** A ship's move under sail, once a turn and by one hand. Boats on her lines are part of her, and a prize trails behind. */
public record ShipMove(BoatsPosition race, Course course) implements Order {
    /** The MA that the ship of the side to play has this turn. */
    public static int ma(BoatsPosition race) {
        return race.side().towingOn().getOrElse(race.rules().shipMa());
    }

    @Override
    public @Nullable Refusal check() {
        Refusal refusal = or(checkShip(), this::checkCourse);
        if (refusal != null) {
            return refusal;
        }
        BoatsPosition now = race;
        for (Hull step : Passage.steps(race.side().hull(), course)) {
            now = stepped(now, step);
            for (int seat = 0; seat < race.sides().size() && refusal == null; seat++) {
                refusal = seat == race.seat() || hasPrize() ? Checks.shipAndBoatsClear(now, seat) : null;
            }
            if (refusal != null) {
                return refusal;
            }
        }
        return null;
    }

    private @Nullable Refusal checkShip() {
        Side side = race.side();
        if (!race.canSail(side)) {
            return new BoatsRefusal.CannotSail(side.name(), side.ship().hasSails());
        }
        if (side.ship().way() == Way.ANCHORED
                || (hasPrize() && race.rival().ship().way() == Way.ANCHORED)) {
            return new BoatRefusal.Anchored();
        }
        if (race.rival().towingOn().isDefined()) {
            return new BoatsRefusal.OnALine(side.name());
        }
        return side.hasSailed() ? new BoatsRefusal.TurnSpent(side.name()) : Checks.hands(1, 1, side.freeHands());
    }

    private @Nullable Refusal checkCourse() {
        int cost = Tolerance.ceil(course.ma(race.point()));
        if (cost == 0) {
            return new BoatsRefusal.NothingToDo("the course goes nowhere");
        }
        if (cost > ma(race)) {
            return new BoatsRefusal.TooFarToSail(race.side().name(), cost, ma(race));
        }
        Hull hull = race.side().hull();
        for (Course.Leg leg : course.legs()) {
            if (leg instanceof Course.Run run
                    && (run.inches() < 0 || race.conditions().isIntoWind(hull.heading()))) {
                return new BoatsRefusal.NoHeadway(race.side().name());
            }
            hull = leg.move(hull);
        }
        return null;
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        Side side = race.side();
        BoatsPosition after = Passage.steps(side.hull(), course).foldLeft(race, this::stepped);
        Array<Craft> inTow = after.onTheLines(race.seat());
        umpire.tell(
                new VesselEvent.Sailed(race.seat(), side.name(), inTow.map(Craft::name), course.track(side.hull())));
        for (Craft craft : inTow) {
            after = after.with(
                    craft.at(craft.hull(), race.waters().statusAt(craft.hull())).with(Craft.Motion.MOVED));
        }
        Side prize = after.rival();
        if (!prize.hull().equals(race.rival().hull())) {
            umpire.tell(new VesselEvent.Trailed(
                    1 - race.seat(),
                    prize.name(),
                    race.rival().hull().centre(),
                    prize.hull().centre()));
            for (Craft craft : after.onTheLines(1 - race.seat())) {
                after = after.with(craft.at(craft.hull(), race.waters().statusAt(craft.hull())));
            }
        }
        return after.with(after.side().underWay().employing(1).withSails(true, side.towingOn()));
    }

    private boolean hasPrize() {
        return race.side().towingOn().isDefined();
    }

    private BoatsPosition stepped(BoatsPosition now, Hull step) {
        double run = now.side().hull().centre().distanceTo(step.centre());
        BoatsPosition sailed = now.withShipAt(race.seat(), step);
        return hasPrize()
                ? sailed.withShipAt(1 - race.seat(), Towing.trailing(now.rival().hull(), step, run))
                : sailed;
    }
}
