package io.github.broadside.boats.seamanship;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.vavr.control.Option;

/** The wind, named for where it comes from, and the current, named for where it runs to. */
public record Conditions(Wind wind, Angle windFrom, Current current, Angle currentTo) {
    /** No wind and still water. */
    public static final Conditions CALM = new Conditions(Wind.CALM, Angle.NORTH, Current.NONE, Angle.NORTH);

    /** How far a boat drifts in a turn, in inches. */
    public static final double DRIFT = 1;

    private static final double DEGREES_EITHER_SIDE = 45;

    /** How hard the wind blows. */
    public enum Wind {
        /** No wind: ships are becalmed. */
        CALM,
        /** Rowing into it costs 1 MA. */
        LIGHT,
        /** Rowing into it costs 2 MA. */
        FRESH
    }

    /** How fast the water runs. A river is a current too. */
    public enum Current {
        /** Still water. */
        NONE,
        /** Rowing into it costs 1 MA. */
        GENTLE,
        /** Rowing into it costs 2 MA. */
        STRONG
    }

    /** The same water under another wind. */
    public Conditions withWind(Wind strength, Angle from) {
        return new Conditions(strength, from, current, currentTo);
    }

    /** The same wind over another current. */
    public Conditions withCurrent(Current strength, Angle to) {
        return new Conditions(wind, windFrom, strength, to);
    }

    /** Whether a boat that travels this way is within 45 degrees of the eye of the wind. */
    public boolean isIntoWind(Angle travel) {
        return isIntoWind(travel.degrees());
    }

    boolean isIntoWind(double travel) {
        return wind != Wind.CALM && areAlike(travel, windFrom.degrees());
    }

    /** Whether a boat that travels this way is within 45 degrees of straight upstream. */
    public boolean isIntoCurrent(Angle travel) {
        return isIntoCurrent(travel.degrees());
    }

    boolean isIntoCurrent(double travel) {
        return isWithCurrent(travel + 180);
    }

    /** Whether a boat that travels this way is within 45 degrees of straight downstream. */
    public boolean isWithCurrent(Angle travel) {
        return isWithCurrent(travel.degrees());
    }

    boolean isWithCurrent(double travel) {
        return current != Current.NONE && areAlike(travel, currentTo.degrees());
    }

    /** Courses are compared in plain degrees, since every {@link Angle} costs a sine and a cosine. */
    private static boolean areAlike(double one, double other) {
        double turns = (one - other) / 360;
        return Tolerance.atMost(360 * Math.abs(turns - Math.rint(turns)), DEGREES_EITHER_SIDE);
    }

    /** The way that a boat drifts: with the current, else with the wind, else not at all. */
    public Option<Angle> drift() {
        if (current != Current.NONE) {
            return Option.some(currentTo);
        }
        return wind == Wind.CALM ? Option.none() : Option.some(windFrom.opposite());
    }

    /** Where a boat in open water is after drifting for a turn. */
    public Point drifted(Point from) {
        return drift().map(way -> from.moved(way, DRIFT)).getOrElse(from);
    }
}
