package io.github.broadside.fleet.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.fleet.FleetParts;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Salvo;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import java.util.ArrayList;
import java.util.List;

/** What one ship's captain takes in at a glance: who is near, where the enemy is, and how the battle stands. */
final class Horizon {
    /** A captain minds only so many enemies, the nearest. */
    private static final int MINDED = 6;

    /** Caution wears off over so many turns, or by the round cap if that comes sooner. */
    private static final int PATIENCE = 50;

    /** The other ships afloat that are near enough to matter. */
    final List<Vessel> neighbours = new ArrayList<>(16);

    /** The nearest of those that are enemies and have a mast, in order. */
    final List<Vessel> enemies = new ArrayList<>(MINDED + 1);

    /** Where the nearest enemy with a mast is, however far off; the ship's own place if none is left. */
    final Point quarry;

    /** The middle of its own side's masts. */
    final Point fleet;

    /** By how many masts its side is ahead, over the root of all that are left. */
    final double lead;

    /** Whether it has no friend under sail among its neighbours. */
    final boolean alone;

    Horizon(FleetPosition battle, Vessel ship) {
        FleetRules rules = battle.rules();
        double move = FleetParts.MOVE.most(rules, Allowance.FULL_MOVE);
        double sight = move
                + FleetParts.RANGE.most(rules, Salvo.RANGE)
                + ship.hull().length()
                + move * movesForeseen(battle, ship);
        Point nearest = ship.centre();
        double least = Double.POSITIVE_INFINITY;
        int own = 0;
        int others = 0;
        double x = 0;
        double y = 0;
        boolean friends = false;
        for (int id = 0; id < battle.vessels().size(); id++) {
            Vessel other = battle.vessels().get(id);
            int masts = other.masts();
            boolean enemy = other.side() != ship.side() && masts > 0;
            double apart = other.centre().squaredDistanceTo(ship.centre());
            own += enemy ? 0 : masts;
            others += enemy ? masts : 0;
            x += enemy ? 0 : masts * other.centre().x();
            y += enemy ? 0 : masts * other.centre().y();
            if (enemy && apart < least) {
                nearest = other.centre();
                least = apart;
            }
            if (apart <= sight * sight && id != ship.id() && other.isAfloat()) {
                neighbours.add(other);
                friends |= !enemy && masts > 0;
                if (enemy) {
                    mind(other, apart, ship.centre());
                }
            }
        }
        this.quarry = nearest;
        this.fleet = Point.at(x / own, y / own);
        this.alone = !friends;
        this.lead = (own - others) / Math.sqrt(own + others);
    }

    /** How many moves of the enemy's can bring it into a fight that this one's move must allow for. */
    private static double movesForeseen(FleetPosition battle, Vessel ship) {
        boolean first = battle.initiative() == ship.side();
        return switch (battle.rules().sequence()) {
            case PHASED -> first ? 0 : 0.5;
            case SIDE_BY_SIDE -> first ? 2 : 1;
            case SIMULTANEOUS_FIRE -> first ? 1 : 0;
        };
    }

    private void mind(Vessel enemy, double apart, Point from) {
        int place = enemies.size();
        while (place > 0 && enemies.get(place - 1).centre().squaredDistanceTo(from) > apart) {
            place--;
        }
        enemies.add(place, enemy);
        if (enemies.size() > MINDED) {
            enemies.remove(MINDED);
        }
    }

    /** From 0 at the start of a battle to 1 when it has gone on too long. */
    static double impatience(FleetPosition battle) {
        double gone =
                (double) battle.round() / Math.min(PATIENCE, battle.rules().roundCap());
        return gone < 1 ? gone * gone : 1;
    }
}
