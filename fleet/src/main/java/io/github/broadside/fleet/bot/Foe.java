package io.github.broadside.fleet.bot;

import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.FleetRules.Sequence;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;

/** An enemy that a ship must mind, and what the ship's friends are already doing about it. */
final class Foe {
    /** A friend is of less and less help over this many inches beyond its guns' reach. */
    private static final double HELP_FADES = 6;

    final Sketch ship;

    /** Its masts, less those that friends who have moved should take. */
    double left;

    /** The masts that it should take from those friends, whatever this ship does. */
    double busy;

    /** The dice of the friends that are close enough to draw its fire. They are counted only where the enemy moves before firing. */
    double opposed;

    private Foe(Sketch ship) {
        this.ship = ship;
        this.left = ship.vessel().conditionDue().masts();
    }

    /** The share of its dice that it should have after those friends' fire. */
    double standing() {
        return left / ship.rig().masts();
    }

    /** The foes of a ship that is about to move. */
    static Foe[] of(Vessel ship, Horizon horizon, FleetPosition battle, Shore shore) {
        FleetRules rules = battle.rules();
        Foe[] foes = new Foe[horizon.enemies.size()];
        for (int place = 0; place < foes.length; place++) {
            foes[place] = new Foe(Sketch.of(horizon.enemies.get(place), rules));
        }
        Sequence sequence = rules.sequence();
        boolean mayRun = battle.initiative() == ship.side() && sequence != Sequence.SIDE_BY_SIDE;
        boolean mayCharge = sequence == Sequence.SIDE_BY_SIDE || (mayRun && sequence == Sequence.SIMULTANEOUS_FIRE);
        for (int place = 0; place < horizon.neighbours.size() && foes.length > 0; place++) {
            Vessel friend = horizon.neighbours.get(place);
            if (friend.side() == ship.side() && friend.masts() > 0) {
                boolean hasMoved = friend.squadron() <= battle.turn().squadron()
                        && !battle.turn().isWaiting(friend.id());
                if (hasMoved && isInReach(friend, rules.range(friend), foes)) {
                    engage(Sketch.of(friend, rules), foes, shore, mayRun, !mayRun && sequence == Sequence.PHASED);
                }
                if (mayCharge) {
                    oppose(Sketch.of(friend, rules), hasMoved, foes);
                }
            }
        }
        return foes;
    }

    private static boolean isInReach(Vessel friend, int reach, Foe[] foes) {
        for (Foe foe : foes) {
            double most = reach + friend.hull().reach() + foe.ship.rig().berth();
            if (friend.centre().squaredDistanceTo(foe.ship.vessel().centre()) <= most * most) {
                return true;
            }
        }
        return false;
    }

    /** A friend fires at one foe, and draws the fire of any, until it has no mast left to lose. */
    private static void engage(Sketch friend, Foe[] foes, Shore shore, boolean mayRun, boolean firesLast) {
        double masts = friend.rig().masts();
        Foe target = null;
        double salvo = 0;
        double most = 0;
        for (Foe foe : foes) {
            if (friend.isWithin(friend.rig().reach(), foe.ship) && !shore.hides(friend, foe.ship)) {
                Bearing bearing = Bearing.of(friend, foe.ship);
                if (bearing.gap() <= friend.rig().reach()) {
                    double dealt = friend.toll(bearing.gap() + (mayRun ? bearing.flight(shore) : 0));
                    if (Math.min(foe.left, dealt) > most) {
                        target = foe;
                        salvo = dealt;
                        most = Math.min(foe.left, dealt);
                    }
                    double drawn = Sketch.within(0, foe.ship.toll(bearing.gap()) - foe.busy, masts);
                    foe.busy += drawn;
                    masts -= drawn;
                }
            }
        }
        if (target != null) {
            target.left -=
                    firesLast ? Math.min(most, salvo * masts / friend.rig().masts()) : most;
        }
    }

    private static void oppose(Sketch friend, boolean hasMoved, Foe[] foes) {
        double reach = friend.rig().reach()
                + friend.rig().berth()
                + (hasMoved ? 0 : friend.rig().move());
        for (Foe foe : foes) {
            double beyond = friend.distanceTo(foe.ship.x(), foe.ship.y()) - reach;
            foe.opposed += friend.rig().dice() * Sketch.within(0, 1 - beyond / HELP_FADES, 1);
        }
    }
}
