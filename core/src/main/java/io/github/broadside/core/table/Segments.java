package io.github.broadside.core.table;

/** Distances and rays between points and line segments, on plain doubles so that nothing is allocated. */
final class Segments {
    static final double NEVER = Double.POSITIVE_INFINITY;

    private Segments() {}

    static double squared(double x, double y) {
        return x * x + y * y;
    }

    static double cross(double ax, double ay, double bx, double by) {
        return ax * by - ay * bx;
    }

    /** Where on AB the point nearest to P lies: 0 at A, 1 at B. */
    static double nearest(double px, double py, double ax, double ay, double bx, double by) {
        double along = (px - ax) * (bx - ax) + (py - ay) * (by - ay);
        if (along <= 0) {
            return 0;
        }
        double whole = squared(bx - ax, by - ay);
        return along >= whole ? 1 : along / whole;
    }

    /** The squared distance from P to AB. */
    static double toPoint(double px, double py, double ax, double ay, double bx, double by) {
        double t = nearest(px, py, ax, ay, bx, by);
        return squared(ax + (bx - ax) * t - px, ay + (by - ay) * t - py);
    }

    /** The squared distance from AB to CD. */
    static double between(double ax, double ay, double bx, double by, double cx, double cy, double dx, double dy) {
        if (straddles(ax, ay, bx, by, cx, cy, dx, dy) && straddles(cx, cy, dx, dy, ax, ay, bx, by)) {
            return 0;
        }
        double fromAb = Math.min(toPoint(ax, ay, cx, cy, dx, dy), toPoint(bx, by, cx, cy, dx, dy));
        double fromCd = Math.min(toPoint(cx, cy, ax, ay, bx, by), toPoint(dx, dy, ax, ay, bx, by));
        return Math.min(fromAb, fromCd);
    }

    /** Whether C and D are clearly on opposite sides of the line AB. Rounding must not make ships in line cross. */
    private static boolean straddles(
            double ax, double ay, double bx, double by, double cx, double cy, double dx, double dy) {
        double noise = 1e-10 * (Math.abs(bx - ax) + Math.abs(by - ay));
        double sideOfC = cross(bx - ax, by - ay, cx - ax, cy - ay);
        double sideOfD = cross(bx - ax, by - ay, dx - ax, dy - ay);
        return (sideOfC > noise && sideOfD < -noise) || (sideOfC < -noise && sideOfD > noise);
    }

    /** How far P goes along the unit vector U before it is within a radius of AB: 0 if it already is, or NEVER. */
    static double entry(
            double px, double py, double ux, double uy, double ax, double ay, double bx, double by, double radius) {
        double first = entryToDisc(ax - px, ay - py, ux, uy, radius);
        if (ax == bx && ay == by) {
            return first;
        }
        first = Math.min(first, entryToDisc(bx - px, by - py, ux, uy, radius));

        double length = Math.sqrt(squared(bx - ax, by - ay));
        double alongX = (bx - ax) / length;
        double alongY = (by - ay) / length;
        double offset = cross(alongX, alongY, px - ax, py - ay);
        double closing = -Math.signum(offset) * cross(alongX, alongY, ux, uy);
        double toSide = Math.abs(offset) - radius;
        if (toSide > 0 && closing <= 0) {
            return first;
        }
        double travel = toSide > 0 ? toSide / closing : 0;
        double place = (px + ux * travel - ax) * alongX + (py + uy * travel - ay) * alongY;
        return place >= 0 && place <= length ? Math.min(first, travel) : first;
    }

    private static double entryToDisc(double centreX, double centreY, double ux, double uy, double radius) {
        if (squared(centreX, centreY) <= radius * radius) {
            return 0;
        }
        double ahead = centreX * ux + centreY * uy;
        double abeam = cross(ux, uy, centreX, centreY);
        if (ahead <= 0 || Math.abs(abeam) > radius) {
            return NEVER;
        }
        return ahead - Math.sqrt(radius * radius - abeam * abeam);
    }
}
