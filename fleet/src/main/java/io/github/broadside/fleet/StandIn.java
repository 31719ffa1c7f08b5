package io.github.broadside.fleet;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;

/** A ship for a salvo that has no game round it. It has the same hull, whatever its masts. */
record StandIn(String name, int side, Condition condition, Hull hull) implements Ship {
    private static final double APART = 4;

    /** Heading east from the origin. */
    static final StandIn TARGET = new StandIn("", 1, Condition.MASTS_5, Shape.hull(Point.at(0, 0), Angle.EAST, 3, 1));

    static final StandIn ABEAM = new StandIn("", 0, Condition.MASTS_5, off(TARGET, 90));

    static Hull off(Ship target, double degrees) {
        Hull hull = target.hull();
        return hull.at(hull.centre().moved(hull.heading().turned(degrees), APART));
    }

    @Override
    public int squadron() {
        return side;
    }

    @Override
    public boolean isCommandShip() {
        return false;
    }

    @Override
    public int startingMasts() {
        return Math.max(1, masts());
    }

    @Override
    public Condition conditionDue() {
        return condition;
    }
}
