package io.github.broadside.fleet.state;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.fleet.FleetAction.Helm;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that one ship could run into in a move: ships, hulks, islands and the table's edge. */
public final class SeaRoom {
    /** Less water ahead than this, in inches, is no room. */
    public static final double LEAST_ROOM = 0.25;

    private static final int TURNS_ROUND = 8;

    private final Vessel ship;
    private final Table table;
    private final List<Vessel> neighbours;

    /** The neighbours' hulls, in their order, and then the islands. */
    private final List<Shape> obstacles;

    private SeaRoom(Vessel ship, Table table, List<Vessel> neighbours, List<Shape> obstacles) {
        this.ship = ship;
        this.table = table;
        this.neighbours = neighbours;
        this.obstacles = obstacles;
    }

    /** The sea within one move of a ship. */
    public static SeaRoom round(Vessel ship, FleetPosition battle) {
        return within(Allowance.inches(ship, battle.rules()), ship, battle);
    }

    public static SeaRoom within(double distance, Vessel ship, FleetPosition battle) {
        List<Vessel> neighbours = battle.vessels().near(ship, distance);
        List<Shape> obstacles = new ArrayList<>(neighbours.size() + 1);
        for (Vessel neighbour : neighbours) {
            obstacles.add(neighbour.hull());
        }
        for (int i = 0; i < battle.islands().size(); i++) {
            Shape island = battle.islands().get(i);
            double reach = ship.hull().reach() + distance + island.reach();
            if (island.centre().squaredDistanceTo(ship.centre()) <= reach * reach) {
                obstacles.add(island);
            }
        }
        return new SeaRoom(ship, battle.table(), neighbours, obstacles);
    }

    public Vessel ship() {
        return ship;
    }

    /** The ships and hulks that could be in its way. */
    public List<Vessel> neighbours() {
        return neighbours;
    }

    /** How far the hull can slide in a direction, up to a limit. */
    public double room(Hull hull, Angle direction, double limit) {
        double room = table.room(hull, direction, limit);
        for (Shape obstacle : obstacles) {
            room = Math.min(room, hull.room(direction, limit, obstacle));
        }
        return room;
    }

    /** A quick answer that may be too low: so many inches that no course of that length meets anything. */
    public double openWater() {
        Point centre = ship.centre();
        double clear = Math.min(
                Math.min(centre.x(), table.width() - centre.x()), Math.min(centre.y(), table.depth() - centre.y()));
        for (Shape obstacle : obstacles) {
            clear = Math.min(clear, centre.distanceTo(obstacle.centre()) - obstacle.reach());
        }
        return clear - ship.hull().reach() - Tolerance.EPSILON;
    }

    public boolean hasRoomAhead(Hull hull, double inches) {
        return room(hull, hull.heading(), inches) >= inches;
    }

    public boolean canTurn(Hull hull, Helm helm) {
        return table.holdsTurning(hull, helm.degrees()) && struckTurning(hull, helm) == null;
    }

    /** Whether the ship has no room ahead, nor on any heading that it could turn to where it lies. */
    public boolean isBoxedIn() {
        return !hasRoomAhead(ship.hull(), LEAST_ROOM) && !canTurnClear(Helm.PORT) && !canTurnClear(Helm.STARBOARD);
    }

    private boolean canTurnClear(Helm helm) {
        Hull hull = ship.hull();
        for (int turns = 1; turns < TURNS_ROUND && canTurn(hull, helm); turns++) {
            hull = helm.carryOut(hull);
            if (hasRoomAhead(hull, LEAST_ROOM)) {
                return true;
            }
        }
        return false;
    }

    /** The hull or island that bow or stern would swing into, if any. */
    public @Nullable Shape struckTurning(Hull hull, Helm helm) {
        for (Shape obstacle : obstacles) {
            if (hull.hitsTurning(helm.degrees(), obstacle)) {
                return obstacle;
            }
        }
        return null;
    }

    /** The hull or island that cuts a slide short, unless the table's edge comes first. */
    public @Nullable Shape struckSliding(Hull hull, Angle direction, double distance) {
        double room = room(hull, direction, distance);
        return Array.ofAll(obstacles)
                .findLast(obstacle -> hull.room(direction, distance, obstacle) <= room)
                .getOrNull();
    }

    /** The ship whose hull an obstacle is; none if it is an island. */
    public Option<Vessel> shipAt(Shape obstacle) {
        return Array.ofAll(neighbours).find(neighbour -> neighbour.hull().equals(obstacle));
    }
}
