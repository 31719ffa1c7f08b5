package io.github.broadside.fleet.forms;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.fleet.FleetAction.Ahead;
import io.github.broadside.fleet.FleetAction.Helm;
import io.github.broadside.fleet.FleetAction.Order;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.state.SeaRoom;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One shape of move: turn, run, turn, run. Turns count to port, and runs are in quarters of the ship's move.
 * The last run is cut short if something is in the way, so long as it is still longer than {@code moreThan} quarters.
 */
public record Course(int firstTurn, double firstRun, int secondTurn, double lastRun, double moreThan) {
    /** Every course on the menu, those with fewer turns first. */
    public static final Array<Course> ALL = all();

    private static Array<Course> all() {
        Array<Course> courses = Array.empty();
        for (int turn : Array.of(0, 1, -1, 2, -2, 3, -3, 4)) {
            for (int run = 4; run > 0; run--) {
                courses = courses.append(new Course(turn, 0, 0, run, run - 1));
            }
        }
        for (int turn : Array.of(1, -1)) {
            courses = courses.appendAll(Array.of(
                    new Course(turn, 0, 0, 0, 0),
                    new Course(0, 1, turn, 3, 0),
                    new Course(0, 2, turn, 2, 0),
                    new Course(0, 4, turn, 0, 0),
                    new Course(2 * turn, 0, 0, 0, 0),
                    new Course(0, 2, 2 * turn, 2, 0),
                    new Course(turn, 2, turn, 2, 0),
                    new Course(turn, 2, -turn, 2, 0)));
        }
        return courses.append(new Course(0, 0, 0, 0, 0)).sortBy(Course::turns);
    }

    /** Turns, and then runs as much of the way as is clear. */
    public static Course of(int turn, double run) {
        return new Course(turn, 0, 0, run, 0);
    }

    public int turns() {
        return Math.abs(firstTurn) + Math.abs(secondTurn);
    }

    /** The orders for this course, if the ship has the sea room. It must have the turns. */
    public @Nullable Sail plot(SeaRoom sea, int move) {
        var log = new Log(sea, move / 4.0);
        boolean clear = log.turn(firstTurn)
                && log.run(firstRun, firstRun)
                && log.turn(secondTurn)
                && log.run(lastRun, moreThan);
        return clear ? new Sail(sea.ship().name(), Array.ofAll(log.orders)) : null;
    }

    /** The orders so far, and where they have brought the ship. */
    private static final class Log {
        private final SeaRoom sea;
        private final double quarter;
        private final List<Order> orders = new ArrayList<>(6);
        private Hull hull;

        Log(SeaRoom sea, double quarter) {
            this.sea = sea;
            this.quarter = quarter;
            this.hull = sea.ship().hull();
        }

        boolean turn(int turnsToPort) {
            Helm helm = turnsToPort > 0 ? Helm.PORT : Helm.STARBOARD;
            for (int turn = 0; turn < Math.abs(turnsToPort); turn++) {
                if (!sea.canTurn(hull, helm)) {
                    return false;
                }
                add(helm);
            }
            return true;
        }

        boolean run(double quarters, double moreThan) {
            // In whole hundredths, which are short to write down.
            double wanted = Tolerance.floor(100 * quarters * quarter) / 100.0;
            if (wanted == 0) {
                return true;
            }
            double room = sea.room(hull, hull.heading(), wanted);
            double inches = room < wanted ? Math.floor(room * 10) / 10 : wanted;
            if (room < wanted && inches <= moreThan * quarter) {
                return false;
            }
            add(new Ahead(Length.inches(inches)));
            return true;
        }

        private void add(Order order) {
            orders.add(order);
            hull = order.carryOut(hull);
        }
    }
}
