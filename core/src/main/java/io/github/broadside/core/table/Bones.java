package io.github.broadside.core.table;

import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Shape.Polygon;

/**
 * Every shape seen as line segments, its bones, with flesh of even thickness round them: a circle is one bone of no
 * length, a hull is its keel, and a polygon is its edges with no flesh. Bone i runs from joint i to joint i + 1.
 */
final class Bones {
    private Bones() {}

    static int count(Shape shape) {
        return shape instanceof Polygon polygon ? polygon.corners().size() : 1;
    }

    static double flesh(Shape shape) {
        if (shape instanceof Circle circle) {
            return circle.radius();
        }
        return shape instanceof Hull hull ? hull.beam() / 2 : 0;
    }

    static double x(Shape shape, int joint) {
        if (shape instanceof Hull hull) {
            return hull.centre().x()
                    + (joint - 0.5) * keel(hull) * hull.heading().dx();
        }
        return shape instanceof Polygon polygon
                ? polygon.corners().x(joint)
                : shape.centre().x();
    }

    static double y(Shape shape, int joint) {
        if (shape instanceof Hull hull) {
            return hull.centre().y()
                    + (joint - 0.5) * keel(hull) * hull.heading().dy();
        }
        return shape instanceof Polygon polygon
                ? polygon.corners().y(joint)
                : shape.centre().y();
    }

    static double keel(Hull hull) {
        return hull.length() - hull.beam();
    }

    /** Whether the bounding circles, or a circle and a polygon's box, are more than a distance apart. */
    static boolean areFarApart(Shape one, Shape other, double distance) {
        double reach = one.reach() + other.reach() + distance + Tolerance.EPSILON;
        return one.centre().squaredDistanceTo(other.centre()) > reach * reach
                || isClearOfBox(one, other, distance)
                || isClearOfBox(other, one, distance);
    }

    /** A long polygon, such as a coast, fills little of its bounding circle, so its box rules out much more. */
    private static boolean isClearOfBox(Shape shape, Shape other, double distance) {
        if (!(other instanceof Polygon)) {
            return false;
        }
        Point at = shape.centre();
        return other.box().isApartFrom(at.x(), at.y(), at.x(), at.y(), shape.reach() + distance + Tolerance.EPSILON);
    }

    /** Whether the bounding circle is more than a distance from the segment AB. */
    static boolean isFarFrom(Shape shape, double ax, double ay, double bx, double by, double distance) {
        double reach = shape.reach() + distance + Tolerance.EPSILON;
        return Segments.toPoint(shape.centre().x(), shape.centre().y(), ax, ay, bx, by) > reach * reach;
    }

    /** The gap between two shapes' edges: negative if flesh overlaps. */
    static double gap(Shape one, Shape other) {
        if (one instanceof Circle circle) {
            return gap(other, circle.centre().x(), circle.centre().y()) - circle.radius();
        }
        if (other instanceof Circle || (one instanceof Polygon && other instanceof Hull)) {
            return gap(other, one);
        }
        if (encloses(one, x(other, 0), y(other, 0))) {
            return 0;
        }
        double least = Segments.NEVER;
        for (int i = 0; i < count(one); i++) {
            least = Math.min(least, gap(other, x(one, i), y(one, i), x(one, i + 1), y(one, i + 1)));
        }
        return least - flesh(one);
    }

    /** The gap to a point: negative inside flesh, and zero inside a polygon. */
    static double gap(Shape shape, double px, double py) {
        if (shape instanceof Circle circle) {
            return Math.sqrt(Segments.squared(
                            circle.centre().x() - px, circle.centre().y() - py))
                    - circle.radius();
        }
        if (encloses(shape, px, py)) {
            return 0;
        }
        double least = Segments.NEVER;
        for (int i = 0; i < count(shape); i++) {
            least = Math.min(
                    least, Segments.toPoint(px, py, x(shape, i), y(shape, i), x(shape, i + 1), y(shape, i + 1)));
        }
        return Math.sqrt(least) - flesh(shape);
    }

    /** The gap to the segment AB: negative inside flesh, and zero inside a polygon. */
    static double gap(Shape shape, double ax, double ay, double bx, double by) {
        if (shape instanceof Circle circle) {
            return Math.sqrt(Segments.toPoint(
                            circle.centre().x(), circle.centre().y(), ax, ay, bx, by))
                    - circle.radius();
        }
        if (encloses(shape, ax, ay)) {
            return 0;
        }
        double least = Segments.NEVER;
        for (int i = 0; i < count(shape); i++) {
            double apart = Segments.between(ax, ay, bx, by, x(shape, i), y(shape, i), x(shape, i + 1), y(shape, i + 1));
            least = Math.min(least, apart);
        }
        return Math.sqrt(least) - flesh(shape);
    }

    static Point nearestPoint(Shape shape, Point point) {
        if (shape.contains(point)) {
            return point;
        }
        Point nearest = Point.at(x(shape, 0), y(shape, 0));
        for (int i = 0; i < count(shape); i++) {
            double ax = x(shape, i);
            double ay = y(shape, i);
            double t = Segments.nearest(point.x(), point.y(), ax, ay, x(shape, i + 1), y(shape, i + 1));
            Point onBone = Point.at(ax + (x(shape, i + 1) - ax) * t, ay + (y(shape, i + 1) - ay) * t);
            if (onBone.squaredDistanceTo(point) < nearest.squaredDistanceTo(point)) {
                nearest = onBone;
            }
        }
        return nearest.towards(point, flesh(shape));
    }

    private static boolean encloses(Shape shape, double x, double y) {
        return shape instanceof Polygon polygon && polygon.corners().encloses(x, y);
    }
}
