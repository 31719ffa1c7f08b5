package io.github.broadside.core.table;

import io.github.broadside.core.table.Shape.Hull;

/** The playing area, in the game's own unit: its width runs east and its depth north, from the corner at (0, 0). */
public record Table(double width, double depth) {
    /** Rejects a table with no size. */
    public Table {
        Numbers.positive(width, "A table's width");
        Numbers.positive(depth, "A table's depth");
    }

    /** The middle of the table. */
    public Point centre() {
        return Point.at(width / 2, depth / 2);
    }

    /** Whether a point is on the table or its edge. */
    public boolean holds(Point point) {
        return holds(Box.around(point, 0, 0));
    }

    /** Whether no part of a shape is over the edge. */
    public boolean holds(Shape shape) {
        return holds(shape.box());
    }

    private boolean holds(Box box) {
        return Tolerance.atMost(0, box.west())
                && Tolerance.atMost(0, box.south())
                && Tolerance.atMost(box.east(), width)
                && Tolerance.atMost(box.north(), depth);
    }

    /** Whether a hull stays on the table at every moment of a turn about its centre. */
    public boolean holdsTurning(Hull hull, double degreesLeft) {
        if (holds(hull.turningCircle())) {
            return true;
        }
        Hull turned = hull.turned(degreesLeft);
        if (Math.abs(degreesLeft) >= 180 || !holds(hull) || !holds(turned)) {
            return false;
        }
        double eastWest = Sweeps.keelPasses(1, 0, hull.heading(), turned.heading()) ? hull.reach() : 0;
        double northSouth = Sweeps.keelPasses(0, 1, hull.heading(), turned.heading()) ? hull.reach() : 0;
        return holds(Box.around(hull.centre(), eastWest, northSouth));
    }

    /** How far a shape can slide in a direction, up to a limit, and stay on the table. */
    public double room(Shape shape, Angle direction, double limit) {
        Box box = shape.box();
        double across = room(direction.dx() > 0 ? width - box.east() : box.west(), direction.dx(), limit);
        double along = room(direction.dy() > 0 ? depth - box.north() : box.south(), direction.dy(), limit);
        return Math.min(across, along);
    }

    private static double room(double gap, double rate, double limit) {
        if (rate == 0 || Tolerance.atMost(Math.abs(rate) * limit, gap)) {
            return limit;
        }
        return Math.max(0, gap / Math.abs(rate));
    }

    /** The nearest place to a point at which a base of some radius is wholly on the table. */
    public Point clamp(Point point, double radius) {
        return Point.at(
                Math.max(radius, Math.min(width - radius, point.x())),
                Math.max(radius, Math.min(depth - radius, point.y())));
    }
}
