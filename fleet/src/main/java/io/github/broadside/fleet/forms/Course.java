package io.github.broadside.fleet.forms;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.fleet.FleetAction.Ahead;
import io.github.broadside.fleet.FleetAction.Helm;
import io.github.broadside.fleet.FleetAction.Order;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.List;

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

    /** So many quarters of a move, in whole hundredths of an inch, which are short to write down. */
    static double inches(double quarters, int move) {
        return Tolerance.floor(100 * quarters * (move / 4.0)) / 100.0;
    }

    /** Its orders for a ship with this move, if the last run comes to so many inches. */
    Array<Order> orders(int move, double lastInches) {
        List<Order> orders = new ArrayList<>(turns() + 2);
        addLeg(orders, firstTurn, inches(firstRun, move));
        addLeg(orders, secondTurn, lastInches);
        return Array.ofAll(orders);
    }

    static Helm helm(int turnsToPort) {
        return turnsToPort > 0 ? Helm.PORT : Helm.STARBOARD;
    }

    private static void addLeg(List<Order> orders, int turnsToPort, double inches) {
        for (int turn = 0; turn < Math.abs(turnsToPort); turn++) {
            orders.add(helm(turnsToPort));
        }
        if (inches > 0) {
            orders.add(new Ahead(Length.inches(inches)));
        }
    }
}
