package io.github.broadside.boats.seamanship;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Beaching, standing off, wading and chains of figures. Shapes and points are in inches. */
public final class Shore {
    /** How far from the land a boat may stand off, in inches. */
    public static final double STAND_OFF = 1;

    /** What a figure pays to get into or out of a boat, wading included, in its own MA. */
    public static final int BOARDING_MA = 2;

    /** The width of a figure's base, in inches. */
    public static final double BASE = 1;

    /** A hull that was stopped by the land lies against it, to within rounding. */
    private static final double CONTACT = 0.001;

    private Shore() {}

    /** Whether a hull is on the beach. It does not drift, and it relaunches at half rate. */
    public static boolean isBeached(Hull hull, Shape land) {
        return hull.isWithin(CONTACT, land);
    }

    /** Whether a boat is crewed, afloat and within an inch of the land. It does not drift, and leaves at full rate. */
    public static boolean standsOff(Boat boat, Hull hull, Shape land) {
        return boat.isCrewed() && isInWadingDistance(hull, land) && !isBeached(hull, land);
    }

    /** Whether figures can get between a hull and the land. */
    public static boolean isInWadingDistance(Hull hull, Shape land) {
        return hull.isWithin(STAND_OFF, land);
    }

    /** The MA that a figure has left after getting into or out of a boat; none if it cannot pay for that. */
    public static Option<Integer> afterBoarding(int ma) {
        return ma < BOARDING_MA ? Option.none() : Option.some(ma - BOARDING_MA);
    }

    /** How many figures it takes to make a chain of touching bases from a hull to a heap. */
    public static int chainNeeded(Hull hull, Point heap) {
        return Math.max(1, Tolerance.ceil(hull.gapTo(heap) / BASE));
    }

    /** Whether figures who stand at these places, in order, make an unbroken chain from a hull to a heap. */
    public static boolean isChain(Hull hull, Seq<Point> figures, Point heap) {
        Shape link = hull;
        for (Point figure : figures) {
            Shape base = Shape.circle(figure, BASE / 2);
            if (!base.touches(link)) {
                return false;
            }
            link = base;
        }
        return !figures.isEmpty() && link.contains(heap);
    }
}
