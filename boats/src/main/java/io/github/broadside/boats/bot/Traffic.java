package io.github.broadside.boats.bot;

import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The other vessels, as a boat must skirt them. They move every turn, so it is done by eye and not by a route. */
final class Traffic {
    /** The point to make for, and by how many inches that lengthens the way. */
    record Detour(Point mark, double inches) {}

    private static final double FENDER = 0.3;
    private static final double NO_WAY = 30;
    /** How many vessels in a row it looks past. */
    private static final int RAFT = 3;

    private final BoatsPosition race;
    private final double halfBeam;
    private final List<Hull> hulls = new ArrayList<>();

    Traffic(BoatsPosition race, Craft craft) {
        this.race = race;
        this.halfBeam = craft.hull().beam() / 2;
        hulls.add(race.side().hull());
        hulls.add(race.rival().hull());
        for (int i = 0; i < race.boats().size(); i++) {
            Craft other = race.boats().get(i);
            if (other.isOnTable() && other.id() != craft.id()) {
                hulls.add(other.hull());
            }
        }
    }

    /** The shorter way round the first vessel that lies between two points. */
    Detour between(Point from, Point to) {
        Hull first = firstBetween(from, to, null);
        if (first == null) {
            return new Detour(to, 0);
        }
        Detour port = round(first, from, to, 1);
        Detour starboard = round(first, from, to, -1);
        return port.inches <= starboard.inches ? port : starboard;
    }

    private Detour round(Hull first, Point from, Point to, int side) {
        Hull hull = first;
        Point mark = to;
        for (int passed = 0; hull != null && passed < RAFT; passed++) {
            Point bow = clearing(hull, from, 1, side);
            Point stern = clearing(hull, from, -1, side);
            mark = side * cross(from, bow, stern) > 0 ? stern : bow;
            hull = firstBetween(from, mark, hull);
        }
        Shape.Circle there = Shape.circle(mark, halfBeam);
        boolean open = race.table().holds(there) && !race.waters().anyLand(there::overlaps);
        double longer = from.distanceTo(mark) + mark.distanceTo(to) - from.distanceTo(to);
        return new Detour(mark, longer + (open ? 0 : NO_WAY));
    }

    /** The point abreast of one end of a hull at which a straight course just clears it. */
    private Point clearing(Hull hull, Point from, int end, int side) {
        Point joint = hull.centre().moved(hull.heading(), end * (hull.length() - hull.beam()) / 2);
        double berth = hull.beam() / 2 + halfBeam + FENDER;
        double tangent = Math.sqrt(Math.max(berth * berth / 4, from.squaredDistanceTo(joint) - berth * berth));
        double out = side * berth / tangent;
        return joint.plus((from.y() - joint.y()) * out, (joint.x() - from.x()) * out);
    }

    private @Nullable Hull firstBetween(Point from, Point to, @Nullable Hull leftOut) {
        Shape.Circle bow = Shape.circle(from, halfBeam);
        double nearest = from.distanceTo(to);
        Hull first = null;
        for (Hull hull : hulls) {
            double room = hull.equals(leftOut) ? nearest : bow.room(to, hull);
            if (room < nearest) {
                nearest = room;
                first = hull;
            }
        }
        return first;
    }

    private static double cross(Point from, Point one, Point other) {
        return (one.x() - from.x()) * (other.y() - from.y()) - (one.y() - from.y()) * (other.x() - from.x());
    }
}
