package io.github.broadside.fleet.bot;

import static io.github.broadside.fleet.bot.Sketch.within;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.fleet.state.FleetPosition;
import java.util.Arrays;

/** The table's edge and the islets, judged by eye. An islet is taken for a circle, which is far quicker than minding its corners. */
final class Shore {
    /** An islet reaches no further than this from its middle, in inches. */
    private static final double SMALL = 5;

    /** And it is solid to this share of its reach all round. */
    private static final double ROUND = 0.6;

    /** Going round an island makes good this share of the way that it cuts off. */
    private static final double DETOUR = 0.5;

    /** A ship within its radius is cramped, and can neither sail nor see through its core. */
    private record Islet(double x, double y, double radius, double core) {}

    private final double width;
    private final double depth;
    private final Islet[] islets;
    private final boolean allIslets;

    /** With the islets that are within a distance of a point. */
    Shore(FleetPosition battle, Point point, double distance) {
        Islet[] near = new Islet[battle.islands().size()];
        int found = 0;
        boolean all = true;
        for (int place = 0; place < near.length; place++) {
            Shape island = battle.islands().get(place);
            double reach = island.reach();
            Point centre = island.centre();
            if (!isIslet(island)) {
                all = false;
            } else if (centre.squaredDistanceTo(point) < (distance + reach) * (distance + reach)) {
                near[found++] = new Islet(centre.x(), centre.y(), reach, (reach + island.innerReach()) / 2);
            }
        }
        this.width = battle.table().width();
        this.depth = battle.table().depth();
        this.islets = Arrays.copyOf(near, found);
        this.allIslets = all;
    }

    /** Whether an island is small and round. The eye overlooks any other. */
    static boolean isIslet(Shape island) {
        return island.reach() <= SMALL && island.innerReach() >= ROUND * island.reach();
    }

    /** How many inches of a move a ship could make good in a direction, along the edge or round an island if it must. */
    double way(Sketch ship, double east, double north) {
        double move = ship.rig().move();
        double berth = ship.rig().berth();
        double x = ship.x() + move * east;
        double y = ship.y() + move * north;
        return inland(
                ship,
                east,
                north,
                holds(x, y, berth)
                        ? move
                        : (within(berth, x, width - berth) - ship.x()) * east
                                + (within(berth, y, depth - berth) - ship.y()) * north);
    }

    /** The same, up to a limit and where the edge is no matter. */
    double inland(Sketch ship, double east, double north, double limit) {
        return limit - (1 - DETOUR) * (limit - toLand(ship, east, north, limit));
    }

    private boolean holds(double x, double y, double berth) {
        return x >= berth && y >= berth && x <= width - berth && y <= depth - berth;
    }

    /** How far a ship could run straight in a direction, up to a limit. */
    double run(Sketch ship, double east, double north, double limit) {
        double room = toLand(ship, east, north, limit);
        if (holds(ship.x() + room * east, ship.y() + room * north, ship.rig().berth())) {
            return room;
        }
        room = Math.min(room, toEdge(east > 0 ? width - ship.x() : ship.x(), Math.abs(east), ship.rig(), room));
        return Math.min(room, toEdge(north > 0 ? depth - ship.y() : ship.y(), Math.abs(north), ship.rig(), room));
    }

    private static double toEdge(double distance, double rate, Sketch.Rig rig, double limit) {
        double room = distance - rig.side() - rig.keel() * rate;
        return room >= limit * rate ? limit : room <= 0 ? 0 : room / rate;
    }

    private double toLand(Sketch ship, double east, double north, double limit) {
        double room = limit;
        for (Islet islet : islets) {
            double aside = (islet.x - ship.x()) * north - (islet.y - ship.y()) * east;
            double radius = islet.core + ship.rig().side();
            if (Math.abs(aside) < radius) {
                double ahead = (islet.x - ship.x()) * east + (islet.y - ship.y()) * north;
                room = ahead <= 0
                        ? room
                        : within(
                                0,
                                ahead
                                        - Math.sqrt(radius * radius - aside * aside)
                                        - ship.rig().keel(),
                                room);
            }
        }
        return room;
    }

    /** Whether a ship is too near to land or the edge to swing freely. */
    boolean cramps(Sketch ship) {
        double berth = ship.rig().berth();
        for (Islet islet : islets) {
            double x = islet.x - ship.x();
            double y = islet.y - ship.y();
            if (x * x + y * y < (islet.radius + berth) * (islet.radius + berth)) {
                return true;
            }
        }
        return !holds(ship.x(), ship.y(), berth);
    }

    /** Whether an island seems to stand between two ships. */
    boolean hides(Sketch one, Sketch other) {
        for (Islet islet : islets) {
            if (cuts(islet.x - one.x(), islet.y - one.y(), islet.core, other.x() - one.x(), other.y() - one.y())) {
                return true;
            }
        }
        return false;
    }

    /** Whether a circle so far east and north of a ship lies across a line from it. */
    static boolean cuts(double x, double y, double radius, double east, double north) {
        double whole = east * east + north * north;
        double aside = x * north - y * east;
        double along = x * east + y * north;
        return aside * aside < radius * radius * whole && along > 0 && along < whole;
    }

    /** By how many inches the line between two ships clears the islands: 0 if one that is no islet makes that hard to say. */
    double clearance(Sketch one, Sketch other) {
        double apart = one.distanceTo(other.x(), other.y());
        double east = (other.x() - one.x()) / apart;
        double north = (other.y() - one.y()) / apart;
        double least = allIslets ? apart : 0;
        for (Islet islet : islets) {
            double ahead = (islet.x - one.x()) * east + (islet.y - one.y()) * north;
            if (ahead > 0 && ahead < apart) {
                least = Math.min(
                        least, Math.abs((islet.x - one.x()) * north - (islet.y - one.y()) * east) - islet.core);
            }
        }
        return least;
    }
}
