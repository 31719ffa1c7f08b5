package io.github.broadside.fleet.bot;

import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetParts;
import io.github.broadside.fleet.FleetRules.Sequence;
import io.github.broadside.fleet.Initiative;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.rules.Turns;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Lookout;
import io.github.broadside.fleet.state.Vessel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Plays the rest of a turn's fire forward, with every salvo doing its average, and guesses at what needs a move first. */
final class Forecast {
    private static final double KEEPS_INITIATIVE = keeps(Fleet.initiative(), 0);

    /** The ships that have a mast. */
    final List<Sketch> ships = new ArrayList<>();

    /** The masts that each of those should have after the fire that is certain. */
    final double[] masts;

    /** By side: the masts that it should take this turn once ships have moved. */
    final double[] strikes = new double[2];

    private final FleetPosition battle;
    private final Sequence sequence;
    private final Shore shore;

    /** Before any more fire. */
    Forecast(FleetPosition battle) {
        this.battle = battle;
        this.shore = new Shore(battle, battle.table().centre(), Double.POSITIVE_INFINITY);
        this.sequence = battle.rules().sequence();
        for (Vessel ship : battle.vessels().all()) {
            if (ship.masts() > 0) {
                ships.add(Sketch.of(ship, battle.rules()));
            }
        }
        this.masts = new double[ships.size()];
        Arrays.setAll(masts, ship -> ships.get(ship).vessel().conditionDue().masts());
    }

    /** The chance that a side wins the initiative in the turn after one in which the holder had it. */
    static double chanceOfNextInitiative(FleetPosition battle, int holder, int side) {
        boolean usual = !FleetParts.INITIATIVE.isChangedBy(battle.rules())
                && !FleetParts.INITIATIVE_DIE.isChangedBy(battle.rules());
        double keeps = usual ? KEEPS_INITIATIVE : keeps(Fleet.initiative().in(battle), holder);
        return side == holder ? keeps : 1 - keeps;
    }

    private static double keeps(Initiative roll, int holder) {
        return roll.lastLostBy(1 - holder).odds().of(holder).toDouble();
    }

    Forecast toTheTurnsEnd() {
        boolean[] toMove = new boolean[masts.length];
        for (int ship = 0; ship < masts.length; ship++) {
            toMove[ship] = Turns.isYetTo(Phase.MOVEMENT, ships.get(ship).vessel(), battle);
        }
        double[] left = masts.clone();
        for (int side : new int[] {battle.initiative(), 1 - battle.initiative()}) {
            boolean mayRun = side == battle.initiative() && sequence != Sequence.SIDE_BY_SIDE;
            for (int ship = 0; ship < masts.length; ship++) {
                Vessel firer = ships.get(ship).vessel();
                if (firer.side() == side && Turns.isYetTo(Phase.FIRING, firer, battle)) {
                    if (toMove[ship] || (mayRun && battle.phase() == Phase.MOVEMENT)) {
                        strikes[side] += strike(ship, left, toMove[ship], mayRun);
                    } else {
                        fire(ship, left);
                    }
                }
            }
        }
        return this;
    }

    /** The masts that a side should take if it has the initiative next turn. */
    double strikeNextTurn(int side) {
        double[] left = masts.clone();
        double taken = 0;
        for (int ship = 0; ship < masts.length; ship++) {
            taken += ships.get(ship).vessel().side() == side
                    ? strike(ship, left, true, sequence != Sequence.SIDE_BY_SIDE)
                    : 0;
        }
        return taken;
    }

    /** Takes what a ship's best target should lose from the masts that are left, and gives that. */
    private double strike(int ship, double[] left, boolean mayClose, boolean mayRun) {
        Sketch firer = ships.get(ship);
        double standing = standing(ship, left);
        int best = ship;
        double most = 0;
        for (int enemy = 0; enemy < masts.length && standing > 0; enemy++) {
            if (left[enemy] > most
                    && isNear(firer, ships.get(enemy), firer.rig().move())) {
                Bearing bearing = Bearing.of(firer, ships.get(enemy));
                double range = !mayRun
                        ? bearing.gap() - bearing.closing(shore)
                        : mayClose ? bearing.afterChase(shore, 1) : bearing.gap() + bearing.flight(shore);
                double toll = Math.min(left[enemy], standing * firer.toll(range));
                best = toll > most ? enemy : best;
                most = Math.max(most, toll);
            }
        }
        left[best] -= most;
        return most;
    }

    /** A ship fires at its best target. */
    private void fire(int ship, double[] left) {
        Sketch firer = ships.get(ship);
        double standing = standing(ship, left);
        Lookout lookout = null;
        int best = ship;
        double most = 0;
        for (int enemy = 0; enemy < masts.length && standing > 0; enemy++) {
            if (left[enemy] > most && isNear(firer, ships.get(enemy), 0)) {
                Vessel target = ships.get(enemy).vessel();
                double range = firer.vessel().hull().gapTo(target.hull());
                int whole = (int) Math.ceil(left[enemy]);
                double toll = Math.min(
                        left[enemy],
                        standing
                                * AverageDamage.of(
                                        battle, firer.vessel(), firer.rig().dice(), target, range, whole));
                if (toll > most) {
                    lookout = lookout == null ? Lookout.from(firer.vessel(), battle) : lookout;
                    if (lookout.isInSight(target)) {
                        best = enemy;
                        most = toll;
                    }
                }
            }
        }
        left[best] -= most;
        masts[best] -= most;
    }

    /** The share of its dice that a ship should still have. */
    private double standing(int ship, double[] left) {
        return sequence == Sequence.SIMULTANEOUS_FIRE
                ? 1
                : left[ship] / ships.get(ship).rig().masts();
    }

    /** Whether the other is an enemy that may be in range after a move of so many inches. */
    private static boolean isNear(Sketch ship, Sketch other, double move) {
        return other.vessel().side() != ship.vessel().side()
                && ship.isWithin(move + ship.rig().reach(), other);
    }
}
