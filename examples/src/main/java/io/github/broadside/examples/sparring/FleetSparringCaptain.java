package io.github.broadside.examples.sparring;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Menu;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetAction.Order;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetAction.Warp;
import io.github.broadside.fleet.FleetRules.Sequence;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.Salvo;
import io.github.broadside.fleet.Ship;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Sails each ship to the place on the menu that one idea likes best, and fires for the most masts. */
record FleetSparringCaptain(Idea idea) implements Bot<FleetState, FleetAction> {
    /** A captain minds so many enemies. */
    private static final int MINDED = 4;

    /** How much a captain likes to end a move somewhere. */
    @FunctionalInterface
    interface Idea {
        double likes(Deck deck, Hull end);
    }

    /** What is seen from one ship: the enemies that have a mast, the nearest first, and the one that is nearest to the flagship. */
    record Deck(FleetState battle, Ship ship, List<Ship> enemies, Ship quarry) {
        boolean hasInitiative() {
            return battle.initiative() == ship.side();
        }

        /** Whether a ship that sailed into range now would not be fired at first. */
        boolean firesFirst() {
            return hasInitiative() || battle.rules().sequence() != Sequence.PHASED;
        }

        /** The range to the nearest enemy. */
        double range(Hull end) {
            double least = Double.POSITIVE_INFINITY;
            for (Ship enemy : enemies) {
                least = Math.min(least, end.gapTo(enemy.hull()));
            }
            return least;
        }
    }

    /** The masts that so many dice should take from a ship. */
    static double toll(int dice, double range, Ship target) {
        int faces = Tolerance.atMost(range, Salvo.RANGE) ? 7 - Math.max(2, Tolerance.floor(range)) : 0;
        return Math.min(target.conditionDue().masts(), dice * faces / 6.0);
    }

    @Override
    public FleetAction choose(Decision<FleetState, FleetAction> decision) {
        FleetState battle = decision.view();
        Ship ship = battle.yetToAct().getOrNull();
        if (ship == null) {
            return Fleet.end();
        }
        return battle.phase() == Phase.FIRING ? fire(battle, ship) : sail(decision, ship);
    }

    private static FleetAction fire(FleetState battle, Ship ship) {
        int dice = battle.dice(ship.name());
        Ship best = battle.targets(ship.name())
                .maxBy(target -> toll(dice, ship.hull().gapTo(target.hull()), target))
                .get();
        return Fleet.ship(ship.name()).fireAt(best.name());
    }

    private FleetAction sail(Decision<FleetState, FleetAction> decision, Ship ship) {
        FleetState battle = decision.view();
        List<Ship> enemies = underSail(battle, 1 - ship.side());
        if (enemies.isEmpty()) {
            return Fleet.end();
        }
        Ship quarry = enemies.stream()
                .min(nearestTo(underSail(battle, ship.side()).get(0)))
                .orElseThrow();
        enemies.sort(nearestTo(ship));
        var deck = new Deck(battle, ship, enemies.subList(0, Math.min(MINDED, enemies.size())), quarry);

        Menu<FleetAction> moves = decision.menu().sections().head().actions();
        FleetAction best = Fleet.ship(ship.name()).hold();
        double most = Double.NEGATIVE_INFINITY;
        for (FleetAction move : moves) {
            Hull end = end(ship.hull(), move);
            double liking = idea.likes(deck, end) - (isBowToShore(battle, end) ? 0.3 : 0);
            if (liking > most) {
                best = move;
                most = liking;
            }
        }
        return best;
    }

    private static List<Ship> underSail(FleetState battle, int side) {
        List<Ship> ships = new ArrayList<>();
        for (Ship ship : battle.ships()) {
            if (ship.side() == side && ship.masts() > 0) {
                ships.add(ship);
            }
        }
        return ships;
    }

    private static Comparator<Ship> nearestTo(Ship ship) {
        return Comparator.comparingDouble(
                other -> other.hull().centre().squaredDistanceTo(ship.hull().centre()));
    }

    private static Hull end(Hull start, FleetAction move) {
        if (move instanceof Warp warp) {
            return start.at(warp.to());
        }
        Hull hull = start;
        for (Order order : ((Sail) move).orders()) {
            hull = order.carryOut(hull);
        }
        return hull;
    }

    private static boolean isBowToShore(FleetState battle, Hull end) {
        var ahead = end.ahead(1.5).bow();
        return !battle.table().holds(ahead) || battle.islands().exists(island -> island.contains(ahead));
    }
}
