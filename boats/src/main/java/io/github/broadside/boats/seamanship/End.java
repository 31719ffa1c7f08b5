package io.github.broadside.boats.seamanship;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;

/** One end of a vessel, where a cannon is stowed or lines are fixed. */
public enum End {
    /** The front. */
    PROW,
    /** The back. */
    STERN;

    /** The end of a hull that is nearer to a point; the prow, if neither is. */
    public static End nearest(Hull hull, Point point) {
        return hull.bow().squaredDistanceTo(point) <= hull.stern().squaredDistanceTo(point) ? PROW : STERN;
    }

    /** The tip of this end. */
    public Point of(Hull hull) {
        return this == PROW ? hull.bow() : hull.stern();
    }

    /** The way that this end points. */
    public Angle outward(Hull hull) {
        return this == PROW ? hull.heading() : hull.heading().opposite();
    }

    /** The other end. */
    public End opposite() {
        return this == PROW ? STERN : PROW;
    }
}
