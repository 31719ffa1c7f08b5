package io.github.broadside.core.table;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Straight legs from the first point, through each of the others in order. */
public record Path(Seq<Point> points) {
    /** Rejects a path with no start. */
    public Path {
        if (points.isEmpty()) {
            throw new IllegalArgumentException("A path needs at least one point");
        }
        points = Array.ofAll(points);
    }

    /** The path through these points; the first is its start. */
    public static Path of(Point... points) {
        return new Path(Array.of(points));
    }

    /** This path with one more leg. */
    public Path then(Point next) {
        return new Path(points.append(next));
    }

    /** The first point. */
    public Point start() {
        return points.head();
    }

    /** The last point. */
    public Point end() {
        return points.get(legs());
    }

    /** How many legs there are. Leg i runs from point i to point i + 1. */
    public int legs() {
        return points.size() - 1;
    }

    /** The length of all the legs together. */
    public double length() {
        double length = 0;
        for (int leg = 0; leg < legs(); leg++) {
            length += points.get(leg).distanceTo(points.get(leg + 1));
        }
        return length;
    }

    /** As much of this path as lies within a distance along it. */
    public Path upTo(double distance) {
        double left = distance;
        for (int leg = 0; leg < legs(); leg++) {
            Point from = points.get(leg);
            Point to = points.get(leg + 1);
            double length = from.distanceTo(to);
            if (length > left) {
                Path whole = new Path(points.take(leg + 1));
                return left > 0 ? whole.then(from.towards(to, left)) : whole;
            }
            left -= length;
        }
        return this;
    }
}
