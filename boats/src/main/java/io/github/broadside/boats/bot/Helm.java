package io.github.broadside.boats.bot;

import static io.github.broadside.boats.rules.BoatsReferee.ifAllowed;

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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a boat's course to a goal. It tries the plain way first, and looks further only if that is foul. */
final class Helm {
    private record Try(Course course, Hull end, double cost) {}

    private static final double[] SHEERS = {20, -20, 45, -45, 90, -90, 135, -135, 180};
    /** Runs that take a boat clear of whatever keeps it from turning. */
    private static final double[] OPENINGS = {-0.75, -1.5, -2.25, 1.5, 3};

    /** The water that a run leaves under the bow, so that the boat stands off and can turn. */
    static final double STAND_OFF = 0.25;

    private static final double SIDESTEP = 3;
    private static final double NEARLY_THERE = 2.5;
    private static final double ON_COURSE = 1;
    private static final double ALIKE_INCHES = 0.8;
    private static final double ALIKE_DEGREES = 25;

    // Costs, in MA.
    private static final double ARRIVAL = 100;
    private static final double SHORT_HANDED = 6;
    private static final double BEACHING = 4;
    private static final double WORTHWHILE = 0.3;
    private static final double ROWING = 0.02;

    private final BoatsPosition race;
    private final Craft craft;
    private final Goal goal;
    private final Hull start;
    private final double point;
    private final Rowing allHands;
    private final Rowing sparing;
    private final Wayfinding way;
    private final Traffic traffic;
    private final List<Try> tries = new ArrayList<>();
    private double least = Double.MAX_VALUE;

    Helm(BoatsPosition race, Craft craft, Goal goal) {
        this.race = race;
        this.craft = craft;
        this.goal = goal;
        this.start = craft.hull();
        this.point = race.point();
        this.allHands = race.rowing(craft);
        this.sparing = allHands.rowers(Math.max(0, craft.freeHands() - goal.handsWanted()));
        Shape.Circle base = Shape.circle(start.centre(), start.beam() / 2 + STAND_OFF);
        this.way = Wayfinding.of(race.table(), race.waters().land(), base, goal.mark());
        this.traffic = new Traffic(race, craft);
    }

    /** The best course; none if the boat cannot row, or is best where it is. */
    static @Nullable BoatsAction steer(BoatsPosition race, Craft craft, Goal goal, Dice dice) {
        boolean stays = !craft.canRow() || (!goal.isFine() && goal.isReached(craft.hull()));
        return stays ? null : new Helm(race, craft, goal).best(dice);
    }

    private @Nullable BoatsAction best(Dice dice) {
        double staying = cost(start);
        double fullMove = allHands.allowance(start.heading()).ma();
        tryThePlainWay();
        if (goal.isFine() || (least > -ARRIVAL / 2 && least > staying - fullMove + 2)) {
            trySheering(Course.START);
        }
        boolean hemmedIn = staying >= 0 && least > staying - fullMove / 4;
        BoatsAction best = hemmedIn ? null : bestUnder(staying);
        if (best != null || staying < 0) {
            return best;
        }
        tryOpenings();
        best = bestUnder(staying);
        // Any course at all may shake it out of a corner.
        return best != null || tries.isEmpty() ? best : ifAllowed(race, row(tries.get(dice.below(tries.size()))));
    }

    /** Up to so many legal courses that end apart, the best first. */
    List<BoatsAction> choices(int most) {
        tryThePlainWay();
        trySheering(Course.START);
        tries.sort(Comparator.comparingDouble(Try::cost));
        List<Try> chosen = new ArrayList<>();
        for (Try next : tries) {
            if (chosen.size() < most
                    && chosen.stream().noneMatch(other -> areAlike(other.end, next.end))
                    && BoatsReferee.allows(race, row(next))) {
                chosen.add(next);
            }
        }
        return chosen.stream().map(this::row).toList();
    }

    private @Nullable BoatsAction bestUnder(double limit) {
        tries.sort(Comparator.comparingDouble(Try::cost));
        for (Try next : tries) {
            if (next.cost < limit - WORTHWHILE && BoatsReferee.allows(race, row(next))) {
                return row(next);
            }
        }
        return null;
    }

    private void tryThePlainWay() {
        Point mark = nextMark(start.centre());
        double turn = turnTo(start, mark);
        boolean near = start.centre().distanceTo(goal.mark())
                < allHands.allowance(start.heading()).ma() + SIDESTEP;
        for (Rowing rowing : near && goal.handsWanted() > 0 ? List.of(allHands, sparing) : List.of(allHands)) {
            comeTo(rowing, Course.START, start);
            tryLeg(rowing, Course.START, start, 0, mark, true);
            if (turn != 0) {
                tryLeg(rowing, Course.START, start, turn, mark, true);
            }
        }
    }

    private void trySheering(Course opening) {
        Hull from = opening.end(start);
        Point mark = nextMark(from.centre());
        for (double turn : SHEERS) {
            tryLeg(allHands, opening, from, turn, mark, true);
        }
        if (opening.legs().nonEmpty()) {
            tryLeg(allHands, opening, from, turnTo(from, mark), mark, false);
        } else if (goal.isAMatterOfHeading()) {
            for (double inches : OPENINGS) {
                tryOpening(inches);
            }
        }
    }

    private void tryOpenings() {
        for (double inches : OPENINGS) {
            if (tryOpening(inches)) {
                trySheering(Course.START.then(new Course.Run(inches)));
            }
        }
    }

    private boolean tryOpening(double inches) {
        Course opening = Course.START.then(new Course.Run(inches));
        Angle travel = inches < 0 ? start.heading().opposite() : start.heading();
        boolean open = maLeft(allHands, opening, opening) >= 0
                && Passage.room(race, craft, start, travel, Math.abs(inches)) >= Math.abs(inches);
        if (open) {
            weigh(opening, start.ahead(inches));
            comeTo(allHands, opening, start.ahead(inches));
        }
        return open;
    }

    /** As much of a turn as it can pay for, a run until it is abreast of a mark, and then perhaps another such leg. */
    private void tryLeg(Rowing rowing, Course before, Hull from, double wanted, Point mark, boolean andAnother) {
        double turn = paidFor(rowing, before, wanted);
        if (turn != 0 && !Passage.canTurn(race, craft, from, turn)) {
            return;
        }
        Course turned = before.port(turn);
        Hull hull = turn == 0 ? from : from.turned(turn);
        double reach = maLeft(rowing, turned, turned.then(new Course.Run(1))) * Allowance.INCHES_PER_MA;
        double abreast = Bearings.ahead(hull.centre(), hull.heading(), mark);
        double limit = Math.max(0, Math.min(reach, abreast > STAND_OFF ? abreast : SIDESTEP));
        double room = Passage.room(race, craft, hull, hull.heading(), limit + STAND_OFF) - STAND_OFF;
        double run = Math.max(0, Places.trimmed(room));
        Course ran = turned.then(new Course.Run(run));
        Hull end = hull.ahead(run);
        weigh(ran, end);
        if (run > 0
                && (end.centre().distanceTo(goal.mark()) < NEARLY_THERE
                        || goal.isAMatterOfHeading()
                        || goal.isReached(end))) {
            comeTo(rowing, ran, end);
            double points = rowing.points(end.heading().turnTo(goal.lie(end)));
            double shorter = Places.trimmed(reach - points * Allowance.INCHES_PER_MA);
            if (shorter > 0 && shorter < run) {
                comeTo(rowing, turned.then(new Course.Run(shorter)), hull.ahead(shorter));
            }
        }
        if (andAnother
                && run > 0
                && reach - run >= Allowance.INCHES_PER_MA
                && !end.centre().equals(goal.mark())) {
            Point next = nextMark(end.centre());
            tryLeg(rowing, ran, end, turnTo(end, next), next, false);
        }
    }

    /** Ends a course with a turn toward the way that the goal wants the boat to lie. */
    private void comeTo(Rowing rowing, Course course, Hull hull) {
        double turn = paidFor(rowing, course, Math.rint(hull.heading().turnTo(goal.lie(hull))));
        if (turn != 0 && Passage.canTurn(race, craft, hull, turn)) {
            weigh(course.port(turn), hull.turned(turn));
        }
    }

    private void weigh(Course course, Hull end) {
        if (course.legs().nonEmpty()) {
            double cost = cost(end) + ROWING * course.ma(point);
            boolean shortHanded = cost < 0 && goal.handsWanted() > 0 && maLeft(sparing, course, course) < 0;
            tries.add(new Try(course, end, shortHanded ? cost + SHORT_HANDED : cost));
            least = Math.min(least, cost);
        }
    }

    /** The MA still to row from a place. It is below 0 for one that will do. */
    private double cost(Hull hull) {
        if (goal.isReached(hull)) {
            boolean beached = race.waters().statusAt(hull) == Status.BEACHED;
            return Math.min(ARRIVAL / 3, goal.drawback(hull)) + (beached ? BEACHING : 0) - ARRIVAL;
        }
        Point centre = hull.centre();
        Traffic.Detour detour = traffic.between(centre, way.nextMark(centre));
        double inches = way.distanceFrom(centre) + detour.inches();
        double degrees = inches < ON_COURSE
                ? Math.abs(hull.heading().turnTo(goal.lie(hull)))
                : Bearings.degreesOff(centre, hull.heading(), detour.mark());
        // The least turn costs a whole point, unless the boat would pass near enough without it.
        double adrift = Math.min(1, Math.toRadians(degrees) * centre.distanceTo(detour.mark()) / ON_COURSE);
        return inches / Allowance.INCHES_PER_MA + degrees / point + adrift / 2;
    }

    private Point nextMark(Point from) {
        return traffic.between(from, way.nextMark(from)).mark();
    }

    private double paidFor(Rowing rowing, Course before, double turn) {
        double most = turn == 0 ? 0 : Math.max(0, Tolerance.floor(maLeft(rowing, before, before))) * point;
        return Math.copySign(Math.min(Math.abs(turn), most), turn);
    }

    private double maLeft(Rowing rowing, Course soFar, Course goingOn) {
        return rowing.allowance(start.heading(), goingOn).ma() - soFar.ma(point) + Tolerance.EPSILON / 2;
    }

    private static double turnTo(Hull hull, Point mark) {
        return Math.rint(hull.heading().turnTo(hull.centre().directionTo(mark)));
    }

    private static boolean areAlike(Hull one, Hull other) {
        return one.centre().distanceTo(other.centre()) < ALIKE_INCHES
                && one.heading().isWithin(ALIKE_DEGREES, other.heading());
    }

    private BoatsAction row(Try chosen) {
        return new BoatsAction.Row(craft.name(), chosen.course);
    }
}
