package io.github.broadside.examples.sparring;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.BoatPiece;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Rowing;
import io.github.broadside.core.Decision;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a sparring partner puts a boat in the water and rows it: by eye, and by trying what the referee allows. */
record BoatsSparringOars(Decision<BoatsState, BoatsAction> decision, BoatPiece piece) {
    private static final List<Integer> SHEERS = List.of(0, 20, -20, 45, -45, 75, -75, 110, -110);
    private static final List<Double> STRETCHES = List.of(1.0, 0.7, 0.4);
    private static final double STAND_OFF = 0.3;

    /** Abandon Ship, on the side that faces where it is going. */
    @Nullable
    BoatsAction launch(Point towards, int wanted) {
        BoatsState.ShipPiece ship = decision.view().ship(decision.seat());
        Hull hull = ship.ship().hull();
        int figures = Math.min(Math.min(wanted, piece.boat().roomForFigures()), ship.crew() - 1);
        for (int sheer : figures < piece.boat().minimumCrew() ? List.<Integer>empty() : SHEERS) {
            Angle out = hull.centre().directionTo(towards).turned(sheer);
            Hull far = piece.boat().hull(hull.centre().moved(out, hull.length()), out);
            Point at = far.ahead(0.9 - far.room(hull.centre(), hull)).centre();
            var order = new BoatsAction.AbandonShip(piece.name(), at.rounded(), at.directionTo(towards), figures);
            if (decision.check(order).isEmpty()) {
                return order;
            }
        }
        return null;
    }

    /** As near to a place as it can get, short of the beach. */
    @Nullable
    BoatsAction row(Point to) {
        return row(to, 0, Hull::heading);
    }

    /** The same, with some hands kept from the oars, and ending on a heading. */
    @Nullable
    BoatsAction row(Point to, int spared, Function<Hull, Angle> lie) {
        if (decision.check(order(Course.START)).exists(BoatsRefusal.TurnSpent.class::isInstance)) {
            return null;
        }
        Hull hull = piece.place().get();
        Rowing rowing = Rowing.of(piece.boat())
                .rowers(Math.max(0, piece.freeHands() - spared))
                .in(decision.view().conditions())
                .relaunched(piece.status() == BoatsState.Status.BEACHED);
        double bearing = Math.rint(hull.heading().turnTo(hull.centre().directionTo(to)));
        record Try(Course course, double miss) {}
        return SHEERS.map(sheer -> bearing + sheer)
                .prepend(0.0)
                .flatMap(turn -> STRETCHES.map(stretch -> course(rowing, hull, turn, to, stretch, lie)))
                .append(Course.START.port(Math.rint(hull.heading().turnTo(lie.apply(hull)))))
                .map(course -> new Try(course, miss(course.end(hull), to)))
                .filter(each -> each.miss < miss(hull, to) + 1)
                .sorted((one, other) -> Double.compare(one.miss, other.miss))
                .map(Try::course)
                .append(Course.START.then(new Course.Run(
                        -rowing.allowance(hull.heading().opposite()).astern(0).value())))
                .map(this::order)
                .find(order -> decision.check(order).isEmpty())
                .getOrNull();
    }

    /** The inches from a place to the goal, and from afar a little for facing away from it. */
    private static double miss(Hull hull, Point to) {
        double inches = hull.centre().distanceTo(to);
        return inches < 2 * hull.length() ? inches : (2 * inches + hull.bow().distanceTo(to)) / 3;
    }

    private Course course(Rowing rowing, Hull hull, double turn, Point to, double stretch, Function<Hull, Angle> lie) {
        Hull turned = hull.turned(turn);
        double reach = rowing.reach(hull.heading(), turned.heading()).value();
        double run = Math.min(reach, Math.max(1, hull.centre().distanceTo(to))) * stretch;
        for (Shape land : decision.view().land()) {
            run = Math.min(run, turned.room(turned.heading(), run + STAND_OFF, land) - STAND_OFF);
        }
        int points = rowing.points(turned.heading().turnTo(lie.apply(turned.ahead(run))));
        run = Math.max(0, Math.min(run, reach - points * Allowance.INCHES_PER_MA));
        double last = Math.rint(turned.heading().turnTo(lie.apply(turned.ahead(run))));
        return Course.START.port(turn).then(new Course.Run(run)).port(last);
    }

    private BoatsAction order(Course course) {
        return new BoatsAction.Row(piece.name(), course);
    }
}
