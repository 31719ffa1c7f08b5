package io.github.broadside.boats.seamanship;

import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** One turn's rowing, leg by leg: {@code Course.START.ahead(inches(3)).port(45).ahead(inches(1.5))}. */
public record Course(Seq<Leg> legs) {
    /** A course with no legs yet. */
    public static final Course START = new Course(Array.empty());

    /** Keeps the legs in one kind of sequence, whatever they came in. */
    public Course {
        legs = Array.ofAll(legs);
    }

    /** One part of a course. */
    public sealed interface Leg {
        /** Where a hull is after this leg. */
        Hull move(Hull hull);
    }

    /** Headway, or with a negative distance backing water. */
    @Kind("run")
    public record Run(double inches) implements Leg {
        /** Rejects a distance that is not finite. */
        public Run {
            inches = finite(inches, "A run");
        }

        @Override
        public Hull move(Hull hull) {
            return hull.ahead(inches);
        }

        /** As an order: "ahead 3", "astern 1.5". */
        @Override
        public String toString() {
            return (inches < 0 ? "astern " : "ahead ") + Numbers.exact(Math.abs(inches));
        }
    }

    /** A turn on the spot: to port, or with a negative angle to starboard. */
    @Kind("turn")
    public record Turn(double degrees) implements Leg {
        /** Rejects an angle that is not finite. */
        public Turn {
            degrees = finite(degrees, "A turn");
        }

        @Override
        public Hull move(Hull hull) {
            return hull.turned(degrees);
        }

        /** As an order: "port 45", "starboard 90". */
        @Override
        public String toString() {
            return (degrees < 0 ? "starboard " : "port ") + Numbers.exact(Math.abs(degrees));
        }
    }

    private static double finite(double value, String what) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(what + " must be finite, not " + value);
        }
        return value + 0.0;
    }

    /** This course, then headway. */
    public Course ahead(Length distance) {
        return then(new Run(distance.in(Unit.INCHES)));
    }

    /** This course, then backing water. */
    public Course astern(Length distance) {
        return then(new Run(-distance.in(Unit.INCHES)));
    }

    /** This course, then a turn to the left. */
    public Course port(double degrees) {
        return then(new Turn(degrees));
    }

    /** This course, then a turn to the right. */
    public Course starboard(double degrees) {
        return then(new Turn(-degrees));
    }

    /** This course with one more leg. A leg of no size is left out. */
    public Course then(Leg leg) {
        boolean nothing = leg instanceof Run run ? run.inches == 0 : ((Turn) leg).degrees == 0;
        return nothing ? this : new Course(legs.append(leg));
    }

    /** Where a hull is at the end of this course. */
    public Hull end(Hull start) {
        Hull hull = start;
        for (Leg leg : legs) {
            hull = leg.move(hull);
        }
        return hull;
    }

    /** The places through which a hull's centre goes. */
    public Path track(Hull start) {
        return new Path(legs.scanLeft(start, (hull, leg) -> leg.move(hull)).map(Hull::centre));
    }

    /** The MA that it takes before any rounding up, with so many degrees in a point of turn. */
    public double ma(double point) {
        double ma = 0;
        for (Leg leg : legs) {
            if (leg instanceof Turn turn) {
                ma += Tolerance.ceil(Math.abs(turn.degrees) / point);
            } else if (leg instanceof Run run) {
                double units = Math.abs(run.inches) / Allowance.INCHES_PER_MA;
                ma += run.inches < 0 ? 2 * units : units;
            }
        }
        return ma;
    }

    /** As orders: "ahead 3 port 45 ahead 1.5". */
    @Override
    public String toString() {
        return legs.mkString(" ");
    }
}
