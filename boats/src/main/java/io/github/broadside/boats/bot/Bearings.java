package io.github.broadside.boats.bot;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;

/** Where a point lies from a place and a heading, without the cost of a sine. */
final class Bearings {
    private Bearings() {}

    static double ahead(Point from, Angle heading, Point to) {
        return (to.x() - from.x()) * heading.dx() + (to.y() - from.y()) * heading.dy();
    }

    static double toPort(Point from, Angle heading, Point to) {
        return (to.y() - from.y()) * heading.dx() - (to.x() - from.x()) * heading.dy();
    }

    /** The point so far ahead and so far to port. */
    static Point offset(Point from, Angle heading, double ahead, double toPort) {
        return from.plus(ahead * heading.dx() - toPort * heading.dy(), ahead * heading.dy() + toPort * heading.dx());
    }

    /** The turn to a point, either way, to within about 4 degrees. */
    static double degreesOff(Point from, Angle heading, Point to) {
        double ahead = ahead(from, heading, to);
        double whole = Math.abs(ahead) + Math.abs(toPort(from, heading, to));
        return whole == 0 ? 0 : 90 - 90 * ahead / whole;
    }
}
