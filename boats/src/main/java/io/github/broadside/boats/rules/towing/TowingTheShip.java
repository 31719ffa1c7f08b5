package io.github.broadside.boats.rules.towing;

import static io.github.broadside.boats.rules.general.Checks.or;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.rules.rowing.Passage;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Flotilla;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Lines;
import io.github.broadside.boats.state.Craft.Motion;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.Function3;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Boats tow their ship. At each pull the tugs turn to its heading, the ship swings about her far end to match, and all
 * go ahead. Every boat on the lines keeps its station, whether it pulls or not.
 */
public record TowingTheShip(BoatsPosition race, Seq<BoatsAction.Pull> pulls) implements Order {
    /** A swing is tested for collisions at steps of this many degrees. */
    private static final double SWING_STEP = 2;

    /** The boats of the side to play that can pull: on the lines since an earlier turn, unmoved, with four rowers. */
    public static Array<Craft> tugs(BoatsPosition race) {
        return race.boats()
                .filter(craft -> craft.seat() == race.seat()
                        && craft.berth().lines() == Lines.READY
                        && craft.canMove()
                        && craft.freeHands() >= Towing.ROWERS);
    }

    /** The farthest that some tugs could pull in one direction, in open water. */
    public static double reach(BoatsPosition race, Array<Craft> tugs, Angle heading) {
        return tugs.map(tug -> race.reach(tug, heading)).min().getOrElse(0.0);
    }

    /** The MA that the slowest tug has left after these pulls and a turn to a heading; below 0 if it cannot make that. */
    public int maLeftFacing(Angle heading) {
        var turned = new TowingTheShip(race, pulls.append(new BoatsAction.Pull(heading, 0)));
        return tugs(race)
                .map(tug ->
                        race.maLeft(tug, turned.course(tug), turned.course(tug).then(new Course.Run(1))))
                .min()
                .getOrElse(-1);
    }

    @Override
    public @Nullable Refusal check() {
        Array<Craft> tugs = tugs(race);
        Option<BoatRefusal> refusal =
                Towing.checkRowboats(race.side().ship(), race.conditions(), tugs.map(Craft::freeHands));
        if (refusal.isDefined()) {
            return refusal.get();
        }
        for (Craft tug : tugs) {
            var paid = race.rowing(tug).along(tug.heading(), course(tug));
            if (paid.isLeft()) {
                return paid.getLeft();
            }
        }
        BoatsPosition now = race;
        for (BoatsAction.Pull pull : pulls) {
            BoatsPosition swung = swung(now, pull.heading(), tugs);
            Refusal fouled = or(checkSwing(now, pull.heading()), () -> checkRun(swung, pull));
            if (fouled != null) {
                return fouled;
            }
            now = pulled(swung, pull);
        }
        boolean moved = !now.side().hull().equals(race.side().hull());
        return moved ? null : new BoatsRefusal.NothingToDo("the ship would not move");
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        Array<Craft> tugs = tugs(race);
        End lines = race.side().lines();
        BoatsPosition now = race;
        Path track = Path.of(lines.of(race.side().hull()));
        double distance = 0;
        for (BoatsAction.Pull pull : pulls) {
            now = pulled(swung(now, pull.heading(), tugs), pull);
            track = track.then(lines.of(now.side().hull()));
            distance += pull.inches();
        }
        Allowance pace = Flotilla.pace(tugs.map(tug -> race.rowing(tug).allowance(tug.heading(), course(tug))))
                .get();
        umpire.tell(
                new VesselEvent.Towed(race.seat(), race.side().name(), tugs.map(Craft::name), track, distance, pace));
        for (Craft craft : onTheLines(now)) {
            int rowers = isAmong(tugs, craft) ? rowers(craft) : 0;
            Craft moved = craft.at(craft.hull(), race.waters().statusAt(craft.hull()));
            now = now.with(moved.with(Motion.MOVED).employing(rowers));
        }
        return now.with(now.side().underWay());
    }

    /** A tug has a rower at every oar, and never fewer than four. */
    private static int rowers(Craft tug) {
        return Math.min(tug.freeHands(), Math.max(Towing.ROWERS, tug.boat().oars()));
    }

    /** The pulls as the course that one tug pays for. */
    private Course course(Craft tug) {
        Course course = Course.START;
        Angle heading = tug.heading();
        for (BoatsAction.Pull pull : pulls) {
            course = course.port(heading.turnTo(pull.heading())).then(new Course.Run(pull.inches()));
            heading = pull.heading();
        }
        return course;
    }

    private static BoatsPosition swung(BoatsPosition race, Angle heading, Array<Craft> tugs) {
        Side side = race.side();
        boolean inLine = side.lines().outward(side.hull()).equals(heading);
        BoatsPosition after = inLine ? race : shifted(race, Towing.swung(side.hull(), side.lines(), heading));
        for (Craft craft : onTheLines(after)) {
            if (isAmong(tugs, craft)) {
                after = after.with(craft.at(craft.boat().hull(craft.centre(), heading), craft.status()));
            }
        }
        return after;
    }

    private static BoatsPosition pulled(BoatsPosition race, BoatsAction.Pull pull) {
        Hull ship = race.side().hull();
        return shifted(race, ship.at(ship.centre().moved(pull.heading(), pull.inches())));
    }

    private static BoatsPosition shifted(BoatsPosition race, Hull ship) {
        BoatsPosition after = race.with(race.side().at(ship));
        for (Craft craft : onTheLines(race)) {
            after = after.with(craft.at(Towing.inTow(craft.hull(), race.side().hull(), ship), craft.status()));
        }
        return after;
    }

    private static @Nullable Refusal checkSwing(BoatsPosition race, Angle heading) {
        Side side = race.side();
        Angle start = side.lines().outward(side.hull());
        double swing = start.turnTo(heading);
        int steps = Tolerance.ceil(Math.abs(swing) / SWING_STEP);
        Refusal refusal = null;
        for (int step = 1; step < steps && refusal == null; step++) {
            BoatsPosition partWay =
                    shifted(race, Towing.swung(side.hull(), side.lines(), start.turned(swing * step / steps)));
            refusal = checkEach(
                    partWay, (name, id, hull) -> Checks.clearWater(partWay, name, hull, other -> other == id));
        }
        return refusal;
    }

    private static @Nullable Refusal checkRun(BoatsPosition race, BoatsAction.Pull pull) {
        Array<Craft> tied = onTheLines(race);
        IntPredicate inTheTow = id -> id == race.seat() || tied.exists(craft -> craft.id() == id);
        return checkEach(race, (name, id, hull) -> {
            Refusal refusal = Checks.clearWater(race, name, hull, other -> other == id);
            if (refusal != null) {
                return refusal;
            }
            Hull ship = race.side().hull();
            if (!ship.isWithin(Towing.LINE, hull)) {
                return new BoatRefusal.LinesTooShort(ship.gapTo(hull), Towing.LINE);
            }
            if (Passage.roomToLand(race, hull, pull.heading(), pull.inches()) < pull.inches()) {
                return new BoatsRefusal.Aground(name);
            }
            Hull end = hull.at(hull.centre().moved(pull.heading(), pull.inches()));
            return Passage.checkRun(race, name, hull, end, inTheTow);
        });
    }

    private static @Nullable Refusal checkEach(
            BoatsPosition race, Function3<String, Integer, Hull, @Nullable Refusal> check) {
        Refusal refusal =
                check.apply(race.side().name(), race.seat(), race.side().hull());
        for (Craft craft : onTheLines(race)) {
            refusal = refusal != null ? refusal : check.apply(craft.name(), craft.id(), craft.hull());
        }
        return refusal;
    }

    private static Array<Craft> onTheLines(BoatsPosition race) {
        return race.boats().filter(craft -> craft.seat() == race.seat() && craft.isTied());
    }

    private static boolean isAmong(Array<Craft> tugs, Craft craft) {
        return tugs.exists(tug -> tug.id() == craft.id());
    }
}
