package io.github.broadside.fleet.bot;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.fleet.state.Vessel;
import java.util.List;

/** Other ships and hulks as things in the way, judged by eye: each is as wide and as deep as it looks from the line past it. */
final class Traffic {
    private Traffic() {}

    /** How far a ship could run straight in a direction, up to a limit. */
    static double run(Sketch ship, Angle way, double limit, List<Vessel> others) {
        double room = limit;
        for (int place = 0; place < others.size(); place++) {
            Hull hull = others.get(place).hull();
            double x = hull.centre().x() - ship.x();
            double y = hull.centre().y() - ship.y();
            double ahead = x * way.dx() + y * way.dy();
            if (ahead > 0 && aside(hull, x, y, way.dx(), way.dy()) < ship.rig().side()) {
                room = Sketch.within(
                        0, ahead - half(hull, way.dy(), -way.dx()) - ship.rig().berth(), room);
            }
        }
        return room;
    }

    /** By how many inches the line between two ships clears the others. */
    static double clearance(Sketch one, Sketch other, List<Vessel> others) {
        double apart = one.distanceTo(other.x(), other.y());
        double east = (other.x() - one.x()) / apart;
        double north = (other.y() - one.y()) / apart;
        double least = apart;
        for (int place = 0; place < others.size(); place++) {
            Vessel ship = others.get(place);
            double x = ship.centre().x() - one.x();
            double y = ship.centre().y() - one.y();
            double ahead = x * east + y * north;
            if (ahead > 0
                    && ahead < apart
                    && ship.id() != one.vessel().id()
                    && ship.id() != other.vessel().id()) {
                least = Math.min(least, aside(ship.hull(), x, y, east, north));
            }
        }
        return least;
    }

    /** How far a hull lies to one side of a line, from a point of which its centre is x east and y north. */
    private static double aside(Hull hull, double x, double y, double east, double north) {
        return Math.abs(x * north - y * east) - half(hull, east, north);
    }

    /** Half the width of a hull, as seen in a direction. */
    private static double half(Hull hull, double east, double north) {
        double across = Math.abs(hull.heading().dx() * north - hull.heading().dy() * east);
        return (hull.beam() + (hull.length() - hull.beam()) * across) / 2;
    }
}
