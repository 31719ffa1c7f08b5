package io.github.broadside.musket.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.musket.state.Ranks;

/** The two ends of a side's line, as its enemy sees them. */
record Flanks(Point left, Point right) {
    /** Makes sure that rounding does not pick between two ends that are equally near. */
    private static final double A_HAIR = 0.1;

    static Flanks of(Ranks ranks, int seat, Point middle, Point seenFrom) {
        Point left = middle;
        Point right = middle;
        double most = 0;
        double least = 0;
        for (int id = ranks.from(seat); id < ranks.until(seat); id++) {
            Point place = ranks.get(id).at();
            double leftward = leftward(seenFrom, middle, place);
            if (leftward > most && !ranks.get(id).dead()) {
                left = place;
                most = leftward;
            } else if (leftward < least && !ranks.get(id).dead()) {
                right = place;
                least = leftward;
            }
        }
        return new Flanks(left, right);
    }

    /** Above 0 if a place is to the left of the line from one point to another, and greater the further left it is. */
    static double leftward(Point from, Point to, Point place) {
        return (place.y() - from.y()) * (to.x() - from.x()) - (place.x() - from.x()) * (to.y() - from.y());
    }

    Point nearerTo(Point place) {
        return left.squaredDistanceTo(place) < right.squaredDistanceTo(place) - A_HAIR ? left : right;
    }
}
