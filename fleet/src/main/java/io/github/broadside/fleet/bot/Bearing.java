package io.github.broadside.fleet.bot;

import static io.github.broadside.fleet.bot.Sketch.within;

import io.github.broadside.core.table.Tolerance;

/** The range and direction from one ship to another, and what either could make of them in a move. */
record Bearing(Sketch from, Sketch to, double gap, double east, double north) {
    /** A ship with another this close alongside cannot swing. */
    private static final double ALONGSIDE = 0.6;

    /** A whole move at right angles to the enemy opens a close range by this share of it. */
    private static final double SIDESTEP = 0.6;

    /** Each inch that a pursuer has to spare goes on heading its quarry off, and takes this much off the range. */
    private static final double HEADING_OFF = 0.5;

    /** Slides to the nearest point of one keel and then of the other, which is all but exact. */
    static Bearing of(Sketch from, Sketch to) {
        double east = to.x() - from.x();
        double north = to.y() - from.y();
        double along = within(
                -from.rig().keel(),
                east * from.dx() + north * from.dy(),
                from.rig().keel());
        east -= along * from.dx();
        north -= along * from.dy();
        along = within(
                -to.rig().keel(), east * to.dx() + north * to.dy(), to.rig().keel());
        east -= along * to.dx();
        north -= along * to.dy();
        double apart = Math.sqrt(east * east + north * north) + Tolerance.EPSILON;
        double gap = apart - from.rig().side() - to.rig().side();
        double unit = 1 / apart;
        return new Bearing(from, to, gap < 0 ? 0 : gap, east * unit, north * unit);
    }

    Bearing back() {
        return new Bearing(to, from, gap, -east, -north);
    }

    /** How many inches the first ship can close the range by. Swinging its bow round gains a little. */
    double closing(Shore shore) {
        double good = from.madeGood(east, north);
        if (good <= 0) {
            return 0;
        }
        double swing = from.rig().keel() * (1 - Math.abs(from.dx() * east + from.dy() * north));
        return good * (shore.inland(from, east, north, from.rig().move()) + swing);
    }

    /** How many inches the second ship can open the range by, as far as its helm and its sea room allow. */
    double flight(Shore shore) {
        double move = to.rig().move();
        if (gap < ALONGSIDE) {
            double ahead = (from.x() - to.x()) * to.dx() + (from.y() - to.y()) * to.dy();
            if (Math.abs(ahead) <= to.rig().keel()) {
                return move - ahead - from.rig().berth() - to.rig().berth() - gap;
            }
        }
        double away = Math.min(move * to.madeGood(east, north), shore.way(to, east, north));
        return SIDESTEP * move + (1 - SIDESTEP) * away;
    }

    /** The range once the first ship has closed, and the second has then run so many times as far as it seems able to. */
    double afterChase(Shore shore, double flight) {
        double closed = gap - closing(shore);
        return closed > from.rig().reach()
                ? closed
                : (closed < 0 ? HEADING_OFF * closed : closed) + flight * flight(shore);
    }
}
