package io.github.broadside.core.table;

/** The smallest upright rectangle round a shape. */
public record Box(double west, double south, double east, double north) {
    static Box around(Point centre, double halfWidth, double halfDepth) {
        return new Box(centre.x() - halfWidth, centre.y() - halfDepth, centre.x() + halfWidth, centre.y() + halfDepth);
    }

    /** The box round the segment AB, with a margin on every side. */
    static Box along(double ax, double ay, double bx, double by, double margin) {
        boolean eastward = ax < bx;
        boolean northward = ay < by;
        return new Box(
                (eastward ? ax : bx) - margin,
                (northward ? ay : by) - margin,
                (eastward ? bx : ax) + margin,
                (northward ? by : ay) + margin);
    }

    Box including(Point point) {
        return new Box(
                Math.min(west, point.x()),
                Math.min(south, point.y()),
                Math.max(east, point.x()),
                Math.max(north, point.y()));
    }

    /** Whether AB is wholly to one side of this box, by more than a margin. */
    boolean isApartFrom(double ax, double ay, double bx, double by, double margin) {
        return (ax < west - margin && bx < west - margin)
                || (ax > east + margin && bx > east + margin)
                || (ay < south - margin && by < south - margin)
                || (ay > north + margin && by > north + margin);
    }
}
