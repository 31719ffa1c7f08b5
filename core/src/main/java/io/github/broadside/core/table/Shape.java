package io.github.broadside.core.table;

import io.github.broadside.core.json.Kind;
import io.vavr.collection.Array;

/**
 * Ground covered by a piece, a feature or a template, in the game's own unit. Limits are inclusive, and shapes that only
 * touch do not overlap: see {@link Tolerance}.
 */
public sealed interface Shape {
    /** A disc, such as a figure's base. */
    static Circle circle(Point centre, double radius) {
        return new Circle(centre, radius);
    }

    /** A hull with round ends, whose length includes them. */
    static Hull hull(Point centre, Angle heading, double length, double beam) {
        return new Hull(centre, heading, length, beam);
    }

    /** All the ground within half a width of the line between two points, such as a hedge. */
    static Hull strip(Point from, Point to, double width) {
        double length = from.distanceTo(to);
        return new Hull(from.towards(to, length / 2), from.directionTo(to), length + width, width);
    }

    /** The polygon with these corners, in order round it. */
    static Polygon polygon(Point... corners) {
        return polygon(Array.of(corners));
    }

    /** The polygon with these corners, in order round it. */
    static Polygon polygon(Iterable<Point> corners) {
        return new Polygon(Outline.of(corners));
    }

    /** The upright rectangle with these opposite corners. */
    static Polygon rectangle(Point corner, Point opposite) {
        return polygon(corner, Point.at(opposite.x(), corner.y()), opposite, Point.at(corner.x(), opposite.y()));
    }

    /** A rectangle whose length lies along a heading. */
    static Polygon rectangle(Point centre, Angle heading, double length, double width) {
        Point front = centre.moved(heading, Numbers.positive(length, "A rectangle's length") / 2);
        Point back = centre.moved(heading, -length / 2);
        Angle left = heading.turned(90);
        double half = Numbers.positive(width, "A rectangle's width") / 2;
        return polygon(
                back.moved(left, -half), front.moved(left, -half), front.moved(left, half), back.moved(left, half));
    }

    /** A triangular template that spreads from its apex to a width at its far end. */
    static Polygon cone(Point apex, Angle heading, double length, double width) {
        Point end = apex.moved(heading, Numbers.positive(length, "A cone's length"));
        Angle left = heading.turned(90);
        double half = Numbers.positive(width, "A cone's width") / 2;
        return polygon(apex, end.moved(left, -half), end.moved(left, half));
    }

    /** The middle; for a polygon, that of its box, which may lie outside a concave one. */
    Point centre();

    /** The radius of a circle about the centre that holds the whole shape. */
    double reach();

    /** The radius of the largest circle about the centre that the shape holds: 0 if the centre is outside it. */
    double innerReach();

    /** The smallest upright rectangle that holds the whole shape. */
    Box box();

    /** The distance between the nearest edges: 0 if the shapes touch or overlap. */
    default double gapTo(Shape other) {
        return Math.max(0, Bones.gap(this, other));
    }

    /** The distance from the nearest edge to a point: 0 if the point is inside. */
    default double gapTo(Point point) {
        return Math.max(0, Bones.gap(this, point.x(), point.y()));
    }

    /** Whether the gap to another shape is at most a distance. This is cheap when they are far apart. */
    default boolean isWithin(double distance, Shape other) {
        return !Bones.areFarApart(this, other, distance)
                && Tolerance.atMost(Bones.gapUpTo(distance, this, other), distance);
    }

    /** Whether there is no gap: the shapes are in contact, or overlap. */
    default boolean touches(Shape other) {
        return isWithin(0, other);
    }

    /** Whether the shapes share ground, and do not merely touch. */
    default boolean overlaps(Shape other) {
        if (Bones.areFarApart(this, other, 0)) {
            return false;
        }
        if (this instanceof Polygon one && other instanceof Polygon two) {
            return one.corners().overlaps(two.corners());
        }
        return Bones.gapUpTo(0, this, other) < -Tolerance.EPSILON;
    }

    /** Whether a point is inside or on the edge. */
    default boolean contains(Point point) {
        double reach = reach() + Tolerance.EPSILON;
        return centre().squaredDistanceTo(point) <= reach * reach && Tolerance.atMost(gapTo(point), 0);
    }

    /** Whether the line between two points passes through the inside. Grazing the edge is not crossing. */
    default boolean crosses(Point from, Point to) {
        if (this instanceof Polygon polygon) {
            return polygon.corners().isCrossedBy(from.x(), from.y(), to.x(), to.y());
        }
        return !Bones.isFarFrom(this, from.x(), from.y(), to.x(), to.y(), 0)
                && Bones.gap(this, from.x(), from.y(), to.x(), to.y()) < -Tolerance.EPSILON;
    }

    /** The point of this shape that is nearest to another: that point itself if it is inside. */
    default Point nearestPointTo(Point point) {
        return Bones.nearestPoint(this, point);
    }

    /** A shape that can slide across the table: a base or a hull. One that overlaps an obstacle cannot move past it. */
    sealed interface Mover extends Shape {
        /** The same shape with its centre elsewhere. */
        Mover at(Point centre);

        /** How far this can slide in a direction, up to a finite limit, and at most touch the obstacle. */
        default double room(Angle direction, double limit, Shape obstacle) {
            return Sweeps.room(this, direction.dx(), direction.dy(), limit, obstacle);
        }

        /** How far this can slide toward a point and at most touch the obstacle: all the way, if nothing is hit. */
        default double room(Point to, Shape obstacle) {
            double distance = centre().distanceTo(to);
            if (distance == 0) {
                return 0;
            }
            double east = (to.x() - centre().x()) / distance;
            double north = (to.y() - centre().y()) / distance;
            return Sweeps.room(this, east, north, distance, obstacle);
        }

        /** Whether this overlaps the obstacle at any moment as its centre slides straight to a point. */
        default boolean hits(Point to, Shape obstacle) {
            if (Bones.isFarFrom(obstacle, centre().x(), centre().y(), to.x(), to.y(), reach())) {
                return false;
            }
            double distance = centre().distanceTo(to);
            return distance == 0 ? overlaps(obstacle) : room(to, obstacle) < distance;
        }
    }

    /** A disc. */
    @Kind("circle")
    record Circle(Point centre, double radius) implements Mover {
        /** Rejects a radius that is not positive. */
        public Circle {
            Numbers.positive(radius, "A radius");
        }

        @Override
        public Circle at(Point place) {
            return new Circle(place, radius);
        }

        @Override
        public double reach() {
            return radius;
        }

        @Override
        public double innerReach() {
            return radius;
        }

        @Override
        public Box box() {
            return Box.around(centre, radius, radius);
        }
    }

    /** A rectangle with a half circle for each end. The length is from tip to tip, along the heading. */
    @Kind("hull")
    record Hull(Point centre, Angle heading, double length, double beam) implements Mover {
        /** Rejects a hull that is wider than it is long, or has no size. */
        public Hull {
            if (Numbers.positive(length, "A hull's length") < Numbers.positive(beam, "A hull's beam")) {
                throw new IllegalArgumentException("A hull cannot be wider (" + Numbers.exact(beam)
                        + ") than it is long (" + Numbers.exact(length) + ")");
            }
        }

        @Override
        public Hull at(Point place) {
            return new Hull(place, heading, length, beam);
        }

        /** This hull after going ahead, or astern if the distance is negative. */
        public Hull ahead(double distance) {
            return at(centre.moved(heading, distance));
        }

        /** This hull after a turn about its centre: to port if positive, to starboard if negative. */
        public Hull turned(double degreesLeft) {
            return new Hull(centre, heading.turned(degreesLeft), length, beam);
        }

        /** Whether this overlaps the obstacle at any moment of a turn about its centre. */
        public boolean hitsTurning(double degreesLeft, Shape obstacle) {
            return Sweeps.turnHits(this, degreesLeft, obstacle);
        }

        /** The ground covered in a full turn about the centre. */
        public Circle turningCircle() {
            return new Circle(centre, reach());
        }

        /** The front tip. */
        public Point bow() {
            return centre.moved(heading, reach());
        }

        /** The back tip. */
        public Point stern() {
            return centre.moved(heading, -reach());
        }

        @Override
        public double reach() {
            return length / 2;
        }

        @Override
        public double innerReach() {
            return beam / 2;
        }

        @Override
        public Box box() {
            double keel = Bones.keel(this);
            return Box.around(
                    centre, (keel * Math.abs(heading.dx()) + beam) / 2, (keel * Math.abs(heading.dy()) + beam) / 2);
        }
    }

    /** A polygon, which may be concave. */
    @Kind("polygon")
    record Polygon(Outline corners) implements Shape {
        @Override
        public Point centre() {
            return corners.centre();
        }

        @Override
        public double reach() {
            return corners.reach();
        }

        @Override
        public double innerReach() {
            return corners.innerReach();
        }

        @Override
        public Box box() {
            return corners.box();
        }
    }
}
