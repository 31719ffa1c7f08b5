package io.github.broadside.core.table;

import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Shape.Polygon;

/**
 * Every shape seen as line segments, its bones, with flesh of even thickness round them: a circle is one bone of no
 * length, a hull is its keel, and a polygon is its edges with no flesh. Bone i runs from joint i to joint i + 1.
 */
final class Bones {
    /** Added to a limit before a bone is passed over, so that rounding never changes an answer. */
    static final double MARGIN = 10 * Tolerance.EPSILON;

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
                : ((Circle) shape).centre().x();
    }

    static double y(Shape shape, int joint) {
        if (shape instanceof Hull hull) {
            return hull.centre().y()
                    + (joint - 0.5) * keel(hull) * hull.heading().dy();
        }
        return shape instanceof Polygon polygon
                ? polygon.corners().y(joint)
                : ((Circle) shape).centre().y();
    }

    // A call through the interface, with three kinds of shape behind it, costs more than the sums that it feeds.
    static Point centre(Shape shape) {
        if (shape instanceof Hull hull) {
            return hull.centre();
        }
        return shape instanceof Circle circle ? circle.centre() : ((Polygon) shape).centre();
    }

    static double reach(Shape shape) {
        if (shape instanceof Hull hull) {
            return hull.reach();
        }
        return shape instanceof Circle circle ? circle.reach() : ((Polygon) shape).reach();
    }

    static double keel(Hull hull) {
        return hull.length() - hull.beam();
    }

    /** Whether the bounding circles, or a circle and a polygon's box, are more than a distance apart. */
    static boolean areFarApart(Shape one, Shape other, double distance) {
        double reach = reach(one) + reach(other) + distance + Tolerance.EPSILON;
        return centre(one).squaredDistanceTo(centre(other)) > reach * reach
                || isClearOfBox(one, other, distance)
                || isClearOfBox(other, one, distance);
    }

    /** A long polygon, such as a coast, fills little of its bounding circle, so its box rules out much more. */
    private static boolean isClearOfBox(Shape shape, Shape other, double distance) {
        if (!(other instanceof Polygon polygon)) {
            return false;
        }
        Point at = centre(shape);
        return polygon.box().isApartFrom(at.x(), at.y(), at.x(), at.y(), reach(shape) + distance + Tolerance.EPSILON);
    }

    /** Whether the bounding circle is more than a distance from the segment AB. */
    static boolean isFarFrom(Shape shape, double ax, double ay, double bx, double by, double distance) {
        double reach = reach(shape) + distance + Tolerance.EPSILON;
        Point centre = centre(shape);
        return Box.around(centre, reach, reach).isApartFrom(ax, ay, bx, by, MARGIN)
                || Segments.toPoint(centre.x(), centre.y(), ax, ay, bx, by) > reach * reach;
    }

    /** The gap between two shapes' edges: negative if flesh overlaps. */
    static double gap(Shape one, Shape other) {
        return gapUpTo(Segments.NEVER, one, other);
    }

    /** The gap to a point: negative inside flesh, and zero inside a polygon. */
    static double gap(Shape shape, double px, double py) {
        return gapUpTo(Segments.NEVER, shape, px, py);
    }

    /** The gap to the segment AB: negative inside flesh, and zero inside a polygon. */
    static double gap(Shape shape, double ax, double ay, double bx, double by) {
        return gapUpTo(Segments.NEVER, shape, ax, ay, bx, by);
    }

    /** The gap if it is within a limit, and otherwise anything over that. Bones that are too far off are not measured. */
    static double gapUpTo(double limit, Shape one, Shape other) {
        if (one instanceof Circle circle) {
            Point centre = circle.centre();
            return gapUpTo(limit + circle.radius(), other, centre.x(), centre.y()) - circle.radius();
        }
        if (other instanceof Circle || (one instanceof Polygon && other instanceof Hull)) {
            return gapUpTo(limit, other, one);
        }
        if (encloses(one, x(other, 0), y(other, 0))) {
            return 0;
        }
        double flesh = flesh(one);
        double least = Segments.NEVER;
        for (int i = 0; i < count(one); i++) {
            least = Math.min(least, gapUpTo(limit + flesh, other, x(one, i), y(one, i), x(one, i + 1), y(one, i + 1)));
        }
        return least - flesh;
    }

    private static double gapUpTo(double limit, Shape shape, double px, double py) {
        if (!(shape instanceof Polygon polygon)) {
            return Math.sqrt(Segments.toPoint(px, py, x(shape, 0), y(shape, 0), x(shape, 1), y(shape, 1)))
                    - flesh(shape);
        }
        Outline edges = polygon.corners();
        if (edges.encloses(px, py)) {
            return 0;
        }
        Box near = Box.along(px, py, px, py, limit + MARGIN);
        double least = Segments.NEVER;
        for (int i = 0; i < edges.size(); i++) {
            if (!near.isApartFrom(edges.x(i), edges.y(i), edges.x(i + 1), edges.y(i + 1), 0)) {
                least = Math.min(
                        least, Segments.toPoint(px, py, edges.x(i), edges.y(i), edges.x(i + 1), edges.y(i + 1)));
            }
        }
        return Math.sqrt(least);
    }

    private static double gapUpTo(double limit, Shape shape, double ax, double ay, double bx, double by) {
        if (shape instanceof Circle circle) {
            Point centre = circle.centre();
            return Math.sqrt(Segments.toPoint(centre.x(), centre.y(), ax, ay, bx, by)) - circle.radius();
        }
        if (encloses(shape, ax, ay)) {
            return 0;
        }
        double flesh = flesh(shape);
        Box near = Box.along(ax, ay, bx, by, limit + flesh + MARGIN);
        double least = Segments.NEVER;
        for (int i = 0; i < count(shape); i++) {
            double cx = x(shape, i);
            double cy = y(shape, i);
            double dx = x(shape, i + 1);
            double dy = y(shape, i + 1);
            if (!near.isApartFrom(cx, cy, dx, dy, 0)) {
                least = Math.min(least, Segments.between(ax, ay, bx, by, cx, cy, dx, dy));
            }
        }
        return Math.sqrt(least) - flesh;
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
