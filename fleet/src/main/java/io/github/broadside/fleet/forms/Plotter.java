package io.github.broadside.fleet.forms;

import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.fleet.FleetAction.Helm;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.state.SeaRoom;
import org.jspecify.annotations.Nullable;

/**
 * Plots one ship's courses, for one thread. Most of them begin alike, so it remembers the turns that the ship can make where it
 * lies, and the water on each of those headings.
 */
public final class Plotter {
    /** The last run of a course that cannot be sailed. */
    static final double BLOCKED = -1;

    /** A run that ends this near to an obstacle is measured afresh, since it is allowed to touch. */
    private static final double GRAZING = 0.1;

    /** The ship after some turns where it lies. */
    private final class Heading {
        private final @Nullable Hull hull;
        private @Nullable Heading toPort;
        private @Nullable Heading toStarboard;

        /** The longest run that has been measured, and how much of it is clear. */
        private double measured;

        private double clear;

        /** With no hull, the ship cannot get there. */
        Heading(@Nullable Hull hull) {
            this.hull = hull;
        }

        Heading turned(Helm helm) {
            if (helm == Helm.PORT) {
                toPort = toPort == null ? new Heading(turn(hull, helm)) : toPort;
                return toPort;
            }
            toStarboard = toStarboard == null ? new Heading(turn(hull, helm)) : toStarboard;
            return toStarboard;
        }

        double room(Hull lying, double wanted) {
            if (wanted > measured) {
                measured = wanted;
                clear = sea.room(lying, lying.heading(), wanted);
            }
            boolean endsInContact = wanted < measured && wanted > clear && wanted < clear + GRAZING;
            return endsInContact ? sea.room(lying, lying.heading(), wanted) : Math.min(clear, wanted);
        }
    }

    private final SeaRoom sea;
    private final int move;
    private final double openWater;
    private final Heading asItLies;
    private @Nullable Boolean boxedIn;

    /** For a ship with so many inches of move. */
    public Plotter(SeaRoom sea, int move) {
        this.sea = sea;
        this.move = move;
        this.openWater = sea.openWater();
        this.asItLies = new Heading(sea.ship().hull());
    }

    /** The orders for a course, if the ship has the sea room. It must have the turns. */
    public @Nullable Sail plot(Course course) {
        double run = lastRun(course);
        return run == BLOCKED ? null : new Sail(sea.ship().name(), course.orders(move, run));
    }

    /** The inches that a course's last run comes to. */
    double lastRun(Course course) {
        double first = Course.inches(course.firstRun(), move);
        double last = Course.inches(course.lastRun(), move);
        if (first + last < openWater) {
            return last;
        }
        Heading heading = asItLies;
        for (int turn = 0; turn < Math.abs(course.firstTurn()); turn++) {
            heading = heading.turned(Course.helm(course.firstTurn()));
        }
        Hull hull = heading.hull;
        if (hull == null || heading.room(hull, first) < first) {
            return BLOCKED;
        }
        if (first == 0 && course.secondTurn() == 0) {
            return cutShort(course, last, heading.room(hull, last));
        }
        hull = first == 0 ? hull : hull.ahead(first);
        for (int turn = 0; turn < Math.abs(course.secondTurn()); turn++) {
            hull = turn(hull, Course.helm(course.secondTurn()));
        }
        return hull == null ? BLOCKED : cutShort(course, last, last == 0 ? 0 : sea.room(hull, hull.heading(), last));
    }

    private @Nullable Hull turn(@Nullable Hull hull, Helm helm) {
        return hull != null && sea.canTurn(hull, helm) ? helm.carryOut(hull) : null;
    }

    private double cutShort(Course course, double wanted, double room) {
        if (room >= wanted) {
            return wanted;
        }
        double inches = Math.floor(room * 10) / 10;
        return inches > course.moreThan() * (move / 4.0) ? inches : BLOCKED;
    }

    boolean isBoxedIn() {
        if (boxedIn == null) {
            boxedIn = Math.max(openWater, asItLies.clear) <= SeaRoom.LEAST_ROOM && sea.isBoxedIn();
        }
        return boxedIn;
    }
}
