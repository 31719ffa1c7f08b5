package io.github.broadside.core.table;

import static io.github.broadside.core.table.Bones.x;
import static io.github.broadside.core.table.Bones.y;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** How much of a target can be seen past other shapes. */
public final class Sight {
    private static final double FULL_TURN = 2 * Math.PI;

    /** A range of bearings, in radians anticlockwise from east. */
    private record Arc(double from, double to) {
        double middle() {
            return (from + to) / 2;
        }

        /** The same bearings, numbered within half a turn of another arc's. */
        Arc beside(Arc other) {
            double shift = FULL_TURN * Math.rint((other.middle() - middle()) / FULL_TURN);
            return new Arc(from + shift, to + shift);
        }
    }

    private Sight() {}

    /**
     * The share, from 0 to 1, of the angle filled by the target that nearer blockers leave open. The target itself, and
     * any blocker that the eye is in (the looker's own base or hull), hide nothing.
     */
    public static double visibleFraction(Point eye, Shape target, Iterable<? extends Shape> blockers) {
        List<Shape> suspects = new ArrayList<>();
        for (Shape blocker : blockers) {
            if (mayHide(eye, target, blocker) && !blocker.equals(target) && !blocker.contains(eye)) {
                suspects.add(blocker);
            }
        }
        if (suspects.isEmpty() || target.contains(eye)) {
            return 1;
        }
        Arc outline = outline(eye, target);
        List<Arc> shadows = new ArrayList<>();
        for (Shape blocker : suspects) {
            for (int bone = 0; bone < Bones.count(blocker); bone++) {
                Arc arc = arc(eye, blocker, bone).beside(outline);
                Arc shared = new Arc(Math.max(arc.from, outline.from), Math.min(arc.to, outline.to));
                if (shared.from < shared.to && isNearer(eye, shared.middle(), blocker, bone, target)) {
                    shadows.add(shared);
                }
            }
        }
        return Math.max(0, 1 - covered(shadows) / (outline.to - outline.from));
    }

    /** Every line of sight runs within the target's reach of the line to its centre. */
    private static boolean mayHide(Point eye, Shape target, Shape blocker) {
        Point far = target.centre();
        return !Bones.isFarFrom(blocker, eye.x(), eye.y(), far.x(), far.y(), target.reach())
                && Bones.gap(blocker, eye.x(), eye.y(), far.x(), far.y()) < target.reach();
    }

    private static Arc outline(Point eye, Shape target) {
        Arc last = arc(eye, target, 0);
        Arc whole = last;
        for (int bone = 1; bone < Bones.count(target); bone++) {
            last = arc(eye, target, bone).beside(last);
            whole = new Arc(Math.min(whole.from, last.from), Math.max(whole.to, last.to));
        }
        return whole;
    }

    private static Arc arc(Point eye, Shape shape, int bone) {
        Arc start = arcOfJoint(eye, shape, bone);
        Arc end = arcOfJoint(eye, shape, bone + 1).beside(start);
        return new Arc(Math.min(start.from, end.from), Math.max(start.to, end.to));
    }

    private static Arc arcOfJoint(Point eye, Shape shape, int joint) {
        double east = x(shape, joint) - eye.x();
        double north = y(shape, joint) - eye.y();
        double bearing = StrictMath.atan2(north, east);
        double flesh = Bones.flesh(shape);
        double half = flesh == 0 ? 0 : StrictMath.asin(flesh / Math.sqrt(Segments.squared(east, north)));
        return new Arc(bearing - half, bearing + half);
    }

    /** Convex shapes that do not overlap are in the same order along every ray that meets both, so one ray tells. */
    private static boolean isNearer(Point eye, double bearing, Shape blocker, int bone, Shape target) {
        double ux = StrictMath.cos(bearing);
        double uy = StrictMath.sin(bearing);
        double toBlocker = range(eye, ux, uy, blocker, bone);
        for (int part = 0; part < Bones.count(target); part++) {
            if (range(eye, ux, uy, target, part) <= toBlocker) {
                return false;
            }
        }
        return true;
    }

    private static double range(Point eye, double ux, double uy, Shape shape, int bone) {
        double ax = x(shape, bone);
        double ay = y(shape, bone);
        return Segments.entry(
                eye.x(), eye.y(), ux, uy, ax, ay, x(shape, bone + 1), y(shape, bone + 1), Bones.flesh(shape));
    }

    private static double covered(List<Arc> shadows) {
        shadows.sort(Comparator.comparingDouble(Arc::from));
        double covered = 0;
        double reached = Double.NEGATIVE_INFINITY;
        for (Arc shadow : shadows) {
            covered += Math.max(0, shadow.to - Math.max(shadow.from, reached));
            reached = Math.max(reached, shadow.to);
        }
        return covered;
    }
}
