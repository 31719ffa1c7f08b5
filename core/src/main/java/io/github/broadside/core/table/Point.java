package io.github.broadside.core.table;

/** A place on the table, in the game's own unit: x east and y north of the south-west corner. */
public record Point(double x, double y) {
    /** Rejects coordinates that are not finite. */
    public Point {
        x = Numbers.finite(x, "A coordinate");
        y = Numbers.finite(y, "A coordinate");
    }

    /** The place x east and y north of the south-west corner. */
    public static Point at(double x, double y) {
        return new Point(x, y);
    }

    /** The same in whole numbers, which Kotlin does not widen. */
    public static Point at(int x, int y) {
        return new Point(x, y);
    }

    /** The straight distance to another point. */
    public double distanceTo(Point other) {
        return Math.sqrt(squaredDistanceTo(other));
    }

    /** The square of the distance, which is cheaper and sorts alike. */
    public double squaredDistanceTo(Point other) {
        return Segments.squared(other.x - x, other.y - y);
    }

    /** The direction of another point; east if it is this one. */
    public Angle directionTo(Point other) {
        return Angle.degrees(StrictMath.toDegrees(StrictMath.atan2(other.y - y, other.x - x)));
    }

    /** The point so far east and north of this one. */
    public Point plus(double east, double north) {
        return new Point(x + east, y + north);
    }

    /** The point at a distance in a direction; a negative distance goes the other way. */
    public Point moved(Angle direction, double distance) {
        return new Point(x + direction.dx() * distance, y + direction.dy() * distance);
    }

    /** The point at a distance along the line to another, which may be past it or, if negative, away from it. */
    public Point towards(Point other, double distance) {
        double apart = distanceTo(other);
        if (apart == 0) {
            return this;
        }
        return new Point(x + (other.x - x) / apart * distance, y + (other.y - y) / apart * distance);
    }

    /** The nearest point whose coordinates are whole hundredths, which is short to write down. */
    public Point rounded() {
        return new Point(Math.rint(x * 100) / 100, Math.rint(y * 100) / 100);
    }

    /** The exact coordinates: "(6, 12.5)". */
    @Override
    public String toString() {
        return "(" + Numbers.exact(x) + ", " + Numbers.exact(y) + ")";
    }
}
