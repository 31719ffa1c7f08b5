package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.forms.Places;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.rules.rowing.Passage;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Rowing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.dice.Dice;
import io.vavr.collection.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Picks a boat's course toward a goal, round the land and the other vessels. */
record Steering(BoatsPosition race, Craft craft, Dice dice) {
    /**
     * Where a boat is going.
     *
     * @param heading how it should lie when it gets there
     * @param reached whether a place is good enough to stop at
     */
    record Goal(Point at, Angle heading, Predicate<Hull> reached) {}

    /** Runs that take a boat clear of whatever keeps it from turning. */
    private static final double[] OPENINGS = {0, 1.5, 3, -0.75, -1.5, -2.25};

    private static final double[] TURNS = {0, 45, -45, 90, -90, 135, -135, 180};
    private static final double CLEARANCE = 0.4;
    private static final double WORTHWHILE = 0.3;
    private static final double ARRIVAL = 100;
    private static final double BEACHING = 2;

    /** The best course, or any at all if none gains anything, which shakes a boat out of a corner. */
    @Nullable
    BoatsAction steer(Goal goal) {
        Hull hull = craft.hull();
        if (!craft.canRow() || goal.reached.test(hull)) {
            return null;
        }
        Wayfinding way = Wayfinding.of(
                race, Shape.circle(hull.centre(), hull.beam() / 2 + CLEARANCE), goal.at, id -> id == craft.id());
        Rowing rowing = race.rowing(craft);
        Course best = null;
        double least = cost(hull, goal, way) - WORTHWHILE;
        List<Course> all = List.empty();
        for (double opening : OPENINGS) {
            for (Course course : courses(Course.START.then(new Course.Run(opening)), goal, way, rowing)) {
                all = all.prepend(course);
                double cost = cost(course.end(hull), goal, way);
                if (cost < least && BoatsReferee.allows(race, row(course))) {
                    best = course;
                    least = cost;
                }
            }
            if (least < 0) {
                break;
            }
        }
        if (best != null) {
            return row(best);
        }
        List<BoatsAction> legal = all.map(this::row).filter(action -> BoatsReferee.allows(race, action));
        return legal.isEmpty() ? null : legal.get(dice.below(legal.size()));
    }

    /** After an opening: each turn and the run that follows it, with and without coming to the goal's heading. */
    private List<Course> courses(Course opening, Goal goal, Wayfinding way, Rowing rowing) {
        Hull opened = opening.end(craft.hull());
        Point mark = way.nextMark(opened.centre());
        double toMark = Math.rint(opened.heading().turnTo(opened.centre().directionTo(mark)));
        double point = race.point();
        List<Course> courses = List.of(opening);
        for (int i = -1; i < TURNS.length; i++) {
            double turn = i < 0 ? toMark : TURNS[i];
            double paidFor = Math.max(0, Tolerance.floor(race.maLeft(craft, opening, opening)));
            Course turned = opening.port(Math.copySign(Math.min(Math.abs(turn), paidFor * point), turn));
            Hull hull = turned.end(craft.hull());
            int left = Tolerance.floor(race.maLeft(craft, turned, turned.then(new Course.Run(1))));
            double limit = Math.min(
                    Math.max(0, left) * Allowance.INCHES_PER_MA, hull.centre().distanceTo(goal.at));
            double room = Passage.room(race, craft, hull, hull.heading(), limit + CLEARANCE) - CLEARANCE;
            Course run = turned.then(new Course.Run(Math.max(0, Places.trimmed(room))));
            courses = courses.prepend(run);
            double lastTurn = Math.rint(hull.heading().turnTo(goal.heading));
            if (lastTurn != 0 && left >= rowing.points(lastTurn) + room / Allowance.INCHES_PER_MA) {
                courses = courses.prepend(run.port(lastTurn));
            }
        }
        return courses.reverse();
    }

    /** The inches still to row from a place, counting turns by the headway that they cost. */
    private double cost(Hull hull, Goal goal, Wayfinding way) {
        Point centre = hull.centre();
        double distance = way.distanceFrom(centre);
        Angle wanted = distance < 1 ? goal.heading : centre.directionTo(way.nextMark(centre));
        double points = Math.abs(hull.heading().turnTo(wanted)) / race.point();
        double cost = distance + points * Allowance.INCHES_PER_MA * 1.1;
        if (race.waters().statusAt(hull) == Status.BEACHED) {
            cost += BEACHING;
        }
        return goal.reached.test(hull) ? cost - ARRIVAL : cost;
    }

    private BoatsAction row(Course course) {
        return new BoatsAction.Row(craft.name(), course);
    }
}
