package io.github.broadside.boats.rules.figures;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import org.jspecify.annotations.Nullable;

/** Where figures can stand and walk. They pass through friends, but not through enemies or hulls. */
public final class Footwork {
    /** How far from a hull, in inches, a figure gets for the price of getting out. */
    public static final double DOORSTEP = Shore.STAND_OFF + Shore.BASE / 2;
    /** A way on foot is tested for deep water at steps of this many inches. */
    private static final double STEP = 0.5;

    private Footwork() {}

    /** Why a figure, which has this id if it is outside already, cannot stop at a place. */
    public static @Nullable Refusal standingRoom(BoatsPosition race, String name, int id, Point place) {
        Shape.Circle base = Figure.baseAt(place);
        if (!race.table().holds(base)) {
            return new BoatsRefusal.OffTable(name);
        }
        for (int i = 0; i < race.outside().size(); i++) {
            Figure other = race.outside().get(i);
            if (other.id() != id
                    && other.at().squaredDistanceTo(place) < Shore.BASE * Shore.BASE
                    && other.base().overlaps(base)) {
                return new BoatsRefusal.Collision(name, other.name());
            }
        }
        String vessel = race.vessel(place, Shore.BASE / 2, none -> false, base::overlaps);
        return vessel == null ? null : new BoatsRefusal.Collision(name, vessel);
    }

    /** Why a figure of the side to play cannot go straight between two points. It can leave a hull that ran over it. */
    static @Nullable Refusal way(BoatsPosition race, String name, boolean swimming, Point from, Point to) {
        double length = from.distanceTo(to);
        double swept = length + 2 * Shore.BASE;
        String vessel =
                race.vessel(from, length, none -> false, hull -> hull.crosses(from, to) && !hull.contains(from));
        if (vessel != null) {
            return new BoatsRefusal.Collision(name, vessel);
        }
        for (int i = 0; i < race.outside().size(); i++) {
            Figure other = race.outside().get(i);
            if (other.seat() != race.seat()
                    && other.at().squaredDistanceTo(from) <= swept * swept
                    && Figure.baseAt(from).hits(to, other.base())) {
                return new BoatsRefusal.Collision(name, other.name());
            }
        }
        for (double back = length; !swimming && back > 0; back -= STEP) {
            Point step = from.towards(to, back);
            if (!race.waters().hasFooting(step)) {
                return new BoatsRefusal.NoFooting(step);
            }
        }
        return null;
    }

    /** Where a figure at a place starts or stops wading: the inch next to a hull is paid for with getting in or out. */
    static Point doorstep(Hull hull, Point place) {
        Point side = hull.nearestPointTo(place);
        return side.towards(place, Math.min(side.distanceTo(place), DOORSTEP));
    }

    static @Nullable Refusal affordable(String name, double cost, double ma) {
        return Tolerance.atMost(cost, ma) ? null : new BoatsRefusal.OutOfReach(name, cost, ma);
    }
}
