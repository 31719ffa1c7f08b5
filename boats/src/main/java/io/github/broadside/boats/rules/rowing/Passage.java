package io.github.broadside.boats.rules.rowing;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Where a course takes a boat among the land and the other vessels.
 *
 * @param rowed the course, cut short if the boat ran on to the beach
 * @param refusal what it ran into, if that forbids the course
 */
public record Passage(Hull end, Course rowed, @Nullable Refusal refusal) {
    private static final double RUN_STEP = 0.25;
    private static final double TURN_STEP = 3;

    /** Follows a course leg by leg. The vessels that are left out, by id, are not in the way. */
    public static Passage of(BoatsPosition race, Craft craft, Course course, IntPredicate leftOut) {
        return follow(race, craft, course, leftOut, true);
    }

    /** Follows a course that has been allowed, so that only the beach can stop it. */
    static Passage allowed(BoatsPosition race, Craft craft, Course course) {
        return follow(race, craft, course, id -> true, false);
    }

    private static Passage follow(
            BoatsPosition race, Craft craft, Course course, IntPredicate leftOut, boolean checking) {
        Hull hull = craft.hull();
        for (int legsDone = 0; legsDone < course.legs().size(); legsDone++) {
            Course.Leg ordered = course.legs().get(legsDone);
            Course.Run cutShort = ordered instanceof Course.Run run ? stoppedByTheBeach(race, hull, run) : null;
            Course.Leg leg = cutShort != null ? cutShort : ordered;
            Hull moved = leg.move(hull);
            Refusal refusal = null;
            if (checking) {
                refusal = leg instanceof Course.Turn turn
                        ? checkTurn(race, craft.name(), hull, turn.degrees(), leftOut)
                        : checkRun(race, craft.name(), hull, moved, leftOut);
            }
            if (refusal != null) {
                return new Passage(hull, course, refusal);
            }
            hull = moved;
            if (cutShort != null) {
                Course rowed = new Course(course.legs().take(legsDone)).then(leg);
                return new Passage(hull, rowed, rowed.legs().isEmpty() ? new BoatsRefusal.Aground(craft.name()) : null);
            }
        }
        return new Passage(hull, course, null);
    }

    /** Each place that a hull comes to on a course, close enough together for what it tows to be followed. */
    public static List<Hull> steps(Hull start, Course course) {
        List<Hull> steps = List.empty();
        Hull from = start;
        for (Course.Leg leg : course.legs()) {
            double size =
                    leg instanceof Course.Run run ? run.inches() / RUN_STEP : ((Course.Turn) leg).degrees() / TURN_STEP;
            int count = Tolerance.ceil(Math.abs(size));
            for (int step = 1; step < count; step++) {
                double part = size * step / count;
                steps = steps.prepend(
                        leg instanceof Course.Run ? from.ahead(part * RUN_STEP) : from.turned(part * TURN_STEP));
            }
            from = leg.move(from);
            steps = steps.prepend(from);
        }
        return steps.reverse();
    }

    /** How far a hull can slide, up to a limit, before it touches the land. */
    public static double roomToLand(BoatsPosition race, Hull hull, Angle direction, double limit) {
        double room = limit;
        Array<Shape> land = race.waters().land();
        for (int i = 0; i < land.size() && room > 0; i++) {
            room = hull.room(direction, room, land.get(i));
        }
        return room;
    }

    /** How far a boat's hull can slide, up to a limit, before it touches the land, a vessel or the table's edge. */
    public static double room(BoatsPosition race, Craft craft, Hull hull, Angle direction, double limit) {
        double room = race.table().room(hull, direction, limit);
        for (int seat = 0; seat < race.sides().size(); seat++) {
            room = hull.room(direction, room, race.sides().get(seat).hull());
        }
        for (int i = 0; i < race.boats().size() && room > 0; i++) {
            Craft other = race.boats().get(i);
            if (other.isOnTable() && other.id() != craft.id()) {
                room = hull.room(direction, room, other.hull());
            }
        }
        // The land costs the most to measure, so it comes last, when the way is shortest.
        return roomToLand(race, hull, direction, room);
    }

    /** Whether a boat's hull has room for a turn on the spot. */
    public static boolean canTurn(BoatsPosition race, Craft craft, Hull hull, double degrees) {
        return checkTurn(race, craft.name(), hull, degrees, id -> id == craft.id()) == null;
    }

    private static Course.@Nullable Run stoppedByTheBeach(BoatsPosition race, Hull hull, Course.Run run) {
        double distance = Math.abs(run.inches());
        Angle direction = run.inches() < 0 ? hull.heading().opposite() : hull.heading();
        double room = roomToLand(race, hull, direction, distance);
        return room >= distance
                ? null
                : new Course.Run(Tolerance.atMost(room, 0) ? 0 : Math.copySign(room, run.inches()));
    }

    private static @Nullable Refusal checkTurn(
            BoatsPosition race, String name, Hull hull, double degrees, IntPredicate leftOut) {
        if (!race.table().holdsTurning(hull, degrees)) {
            return new BoatsRefusal.OffTable(name);
        }
        String obstacle = race.vessel(hull.centre(), hull.reach(), leftOut, other -> hull.hitsTurning(degrees, other));
        if (obstacle != null) {
            return new BoatsRefusal.Collision(name, obstacle);
        }
        return race.waters().anyLand(land -> hull.hitsTurning(degrees, land)) ? new BoatsRefusal.Aground(name) : null;
    }

    public static @Nullable Refusal checkRun(
            BoatsPosition race, String name, Hull from, Hull to, IntPredicate leftOut) {
        if (!race.table().holds(to)) {
            return new BoatsRefusal.OffTable(name);
        }
        double swept = from.reach() + from.centre().distanceTo(to.centre());
        String obstacle = race.vessel(from.centre(), swept, leftOut, other -> from.hits(to.centre(), other));
        return obstacle == null ? null : new BoatsRefusal.Collision(name, obstacle);
    }
}
