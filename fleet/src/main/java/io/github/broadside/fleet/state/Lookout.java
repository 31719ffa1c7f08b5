package io.github.broadside.fleet.state;

import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Sight;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.List;

/** What one ship can fire at: enemies within range, in any direction, of which it can see at least half. */
public final class Lookout {
    private static final double HALF = 0.5;

    private final Vessel ship;
    private final int reach;
    private final List<Vessel> neighbours;
    private final Array<Shape> islands;

    /** The neighbours' hulls and the islands, listed when first wanted. */
    private final List<Shape> blockers = new ArrayList<>();

    private Lookout(Vessel ship, int reach, List<Vessel> neighbours, Array<Shape> islands) {
        this.ship = ship;
        this.reach = reach;
        this.neighbours = neighbours;
        this.islands = islands;
    }

    /** The view out to the guns' range. The ship may be somewhere that it has not yet sailed to. */
    public static Lookout from(Vessel ship, FleetPosition battle) {
        return from(ship, battle, battle.rules().range(ship));
    }

    /** The view of targets out to a range. The far end of one can be hidden by a ship that is beyond that. */
    public static Lookout from(Vessel ship, FleetPosition battle, double range) {
        return among(battle.vessels().near(ship, range + battle.vessels().greatestLength()), ship, battle);
    }

    /** The view where only these other ships matter. */
    public static Lookout among(List<Vessel> neighbours, Vessel ship, FleetPosition battle) {
        return new Lookout(ship, battle.rules().range(ship), neighbours, battle.islands());
    }

    /** The water that guns reach from a hull. */
    public static Shape range(Hull hull, int reach) {
        return Shape.hull(hull.centre(), hull.heading(), hull.length() + 2 * reach, hull.beam() + 2 * reach);
    }

    /** The ids of all the ships that it may fire at. */
    public Array<Integer> targets() {
        Array<Integer> targets = Array.empty();
        for (Vessel other : neighbours) {
            if (other.side() != ship.side() && isInRange(other) && isInSight(other)) {
                targets = targets.append(other.id());
            }
        }
        return targets;
    }

    public boolean isInRange(Vessel target) {
        return ship.hull().isWithin(reach, target.hull());
    }

    public boolean isInSight(Vessel target) {
        return isInSight(ship.hull(), target.hull());
    }

    /** Between a neighbour's hull and a place that the ship might sail to, either way round. */
    public boolean isInSight(Hull from, Hull target) {
        return Tolerance.atMost(HALF, Sight.visibleFraction(from.centre(), target, blockers()));
    }

    public double visibleFraction(Vessel target) {
        return Sight.visibleFraction(ship.centre(), target.hull(), blockers());
    }

    private List<Shape> blockers() {
        if (blockers.isEmpty()) {
            for (Vessel other : neighbours) {
                blockers.add(other.hull());
            }
            for (int i = 0; i < islands.size(); i++) {
                blockers.add(islands.get(i));
            }
        }
        return blockers;
    }
}
