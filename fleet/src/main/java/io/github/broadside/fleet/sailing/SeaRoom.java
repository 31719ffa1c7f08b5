package io.github.broadside.fleet.sailing;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Table;
import io.github.broadside.fleet.FleetAction.Helm;
import io.github.broadside.fleet.FleetRefusal;
import io.github.broadside.fleet.battle.Allowance;
import io.github.broadside.fleet.battle.Battle;
import io.github.broadside.fleet.battle.Vessel;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** Everything that one ship could run into in a move: ships, hulks, islands and the table's edge. */
public final class SeaRoom {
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
    public static SeaRoom round(Vessel ship, Battle battle) {
        return within(Allowance.inches(ship, battle.rules()), ship, battle);
    }

    static SeaRoom within(double distance, Vessel ship, Battle battle) {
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

    Vessel ship() {
        return ship;
    }

    /** How far the hull can slide in a direction, up to a limit. */
    double room(Hull hull, Angle direction, double limit) {
        double room = table.room(hull, direction, limit);
        for (Shape obstacle : obstacles) {
            room = Math.min(room, hull.room(direction, limit, obstacle));
        }
        return room;
    }

    public boolean hasRoomAhead(Hull hull, double inches) {
        return room(hull, hull.heading(), inches) >= inches;
    }

    /** Whether the hull could turn either way where it lies. */
    public boolean canSwing(Hull hull) {
        return canTurn(hull, Helm.PORT) && canTurn(hull, Helm.STARBOARD);
    }

    boolean canTurn(Hull hull, Helm helm) {
        return table.holdsTurning(hull, helm.degrees()) && struckTurning(hull, helm) < 0;
    }

    /** Refuses a slide that something stops short, by a ship that has come some way already. */
    Option<Refusal> checkSlide(Hull hull, Angle direction, double distance, double sailed) {
        double room = room(hull, direction, distance);
        if (room >= distance) {
            return Option.none();
        }
        int struck = obstacles.size() - 1;
        while (struck >= 0 && hull.room(direction, distance, obstacles.get(struck)) > room) {
            struck--;
        }
        return Option.some(refusal(struck, sailed + room));
    }

    /** Refuses a turn in which bow or stern would swing into something. */
    Option<Refusal> checkTurn(Hull hull, Helm helm, double sailed) {
        return canTurn(hull, helm) ? Option.none() : Option.some(refusal(struckTurning(hull, helm), sailed));
    }

    private int struckTurning(Hull hull, Helm helm) {
        for (int i = 0; i < obstacles.size(); i++) {
            if (hull.hitsTurning(helm.degrees(), obstacles.get(i))) {
                return i;
            }
        }
        return -1;
    }

    /** Names an obstacle; with none, it was the table's edge. */
    private Refusal refusal(int obstacle, double sailed) {
        if (obstacle < 0) {
            return new FleetRefusal.OffTable(ship.name(), sailed);
        }
        return obstacle < neighbours.size()
                ? new FleetRefusal.Collision(
                        ship.name(), neighbours.get(obstacle).name(), sailed)
                : new FleetRefusal.Aground(ship.name(), sailed);
    }
}
