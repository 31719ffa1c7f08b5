package io.github.broadside.core.table;

import static io.github.broadside.core.table.Bones.x;
import static io.github.broadside.core.table.Bones.y;
import static io.github.broadside.core.table.Tolerance.EPSILON;

import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Shape.Polygon;

/** What a base or a hull runs into as it slides or turns. */
final class Sweeps {
    private Sweeps() {}

    /** How far the mover slides along the unit vector U before it meets the obstacle; the limit if it never does. */
    static double room(Shape mover, double ux, double uy, double limit, Shape obstacle) {
        Point from = mover.centre();
        double toX = from.x() + ux * limit;
        double toY = from.y() + uy * limit;
        if (Bones.isFarFrom(obstacle, from.x(), from.y(), toX, toY, mover.reach())
                || (obstacle instanceof Polygon polygon
                        && polygon.box().isApartFrom(from.x(), from.y(), toX, toY, mover.reach()))) {
            return limit;
        }
        if (mover.overlaps(obstacle)) {
            return 0;
        }
        // The first contact is always a joint of one shape against a bone of the other.
        double flesh = Bones.flesh(mover) + Bones.flesh(obstacle);
        double room = jointsAgainstBones(mover, ux, uy, limit, obstacle, flesh);
        return mover instanceof Hull
                ? Math.min(room, jointsAgainstBones(obstacle, -ux, -uy, limit, mover, flesh))
                : room;
    }

    private static double jointsAgainstBones(
            Shape moving, double ux, double uy, double limit, Shape still, double flesh) {
        double room = limit;
        int joints = moving instanceof Hull ? 2 : Bones.count(moving);
        for (int joint = 0; joint < joints; joint++) {
            double px = x(moving, joint);
            double py = y(moving, joint);
            Box swept = Box.along(px, py, px + ux * limit, py + uy * limit, flesh + Bones.MARGIN);
            for (int bone = 0; bone < Bones.count(still); bone++) {
                double ax = x(still, bone);
                double ay = y(still, bone);
                double bx = x(still, bone + 1);
                double by = y(still, bone + 1);
                // Grazing is no collision; but a mover that would collide stops where it first touches.
                if (!swept.isApartFrom(ax, ay, bx, by, 0)
                        && Segments.entry(px, py, ux, uy, ax, ay, bx, by, flesh - EPSILON) < limit) {
                    room = Math.min(room, Segments.entry(px, py, ux, uy, ax, ay, bx, by, flesh));
                }
            }
        }
        return room;
    }

    /** Whether a hull overlaps the obstacle at any moment of a turn about its centre. */
    static boolean turnHits(Hull hull, double degreesLeft, Shape obstacle) {
        if (Bones.areFarApart(hull, obstacle, 0) || !hull.turningCircle().overlaps(obstacle)) {
            return false;
        }
        Hull turned = hull.turned(degreesLeft);
        if (Math.abs(degreesLeft) >= 180 || hull.overlaps(obstacle) || turned.overlaps(obstacle)) {
            return true;
        }
        // Only the arcs of bow and stern remain. A bone is nearest to them at an end, or where it is nearest the
        // centre.
        for (int bone = 0; bone < Bones.count(obstacle); bone++) {
            double ax = x(obstacle, bone) - hull.centre().x();
            double ay = y(obstacle, bone) - hull.centre().y();
            double bx = x(obstacle, bone + 1) - hull.centre().x();
            double by = y(obstacle, bone + 1) - hull.centre().y();
            double t = Segments.nearest(0, 0, ax, ay, bx, by);
            double radius = hull.reach() + Bones.flesh(obstacle) - EPSILON;
            if (isInArcs(ax, ay, radius, hull, turned)
                    || isInArcs(bx, by, radius, hull, turned)
                    || isInArcs(ax + (bx - ax) * t, ay + (by - ay) * t, radius, hull, turned)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isInArcs(double x, double y, double radius, Hull before, Hull after) {
        return Segments.squared(x, y) < radius * radius && keelPasses(x, y, before.heading(), after.heading());
    }

    /** Whether the line of the keel passes over a direction, in a turn of less than 180 degrees. */
    static boolean keelPasses(double x, double y, Angle before, Angle after) {
        return Segments.cross(before.dx(), before.dy(), x, y) * Segments.cross(x, y, after.dx(), after.dy()) > 0;
    }
}
