package io.github.broadside.fleet.bot;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.fleet.FleetRules.Sequence;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Lookout;
import io.github.broadside.fleet.state.Vessel;
import org.jspecify.annotations.Nullable;

/** What it is worth, in masts, for one ship to end its move somewhere among its foes. Much depends on who moves and fires first. */
abstract sealed class Engagement permits Chase, Parry, Melee, Raid {
    /** A line of sight that clears everything by so many inches, or misses doing so by as much, need not be measured. */
    private static final double GRAZING = 0.4;

    /** A bearing may overstate a range by this much. */
    private static final double SLACK = 0.3;

    /** A {@linkplain Horizon#lead lead} that is very seldom lost. */
    private static final double DECIDED = 2;

    /** For how many turns a ship waits for a better chance than an even one. */
    private static final double WAITS = 12;

    final Shore shore;
    final Foe[] foes;

    private final FleetPosition battle;
    private final Vessel ship;
    private final Horizon horizon;
    private @Nullable Lookout lookout;

    Engagement(FleetPosition battle, Vessel ship, Horizon horizon, Shore shore) {
        this.battle = battle;
        this.ship = ship;
        this.horizon = horizon;
        this.shore = shore;
        this.foes = Foe.of(ship, horizon, battle, shore);
    }

    static Engagement of(FleetPosition battle, Vessel ship, Horizon horizon, Shore shore, Weights habits) {
        boolean first = battle.initiative() == ship.side();
        return switch (battle.rules().sequence()) {
            case PHASED ->
                first
                        ? new Chase(battle, ship, horizon, shore, habits)
                        : new Parry(battle, ship, horizon, shore, habits);
            case SIDE_BY_SIDE -> new Raid(battle, ship, horizon, shore, habits);
            case SIMULTANEOUS_FIRE -> new Melee(battle, ship, horizon, shore, habits);
        };
    }

    /** The worth of a place. With the hull that would lie there, ranges and sight are measured; without, judged by eye. */
    abstract double worth(Sketch there, @Nullable Hull hull);

    /** Closer than this to an enemy's centre, closing is worth nothing in itself. */
    double standOff() {
        return 0;
    }

    /** Whether the enemy must fire from where it is, so that a place out of its sight is safe. */
    final boolean canUseCover() {
        return battle.initiative() != ship.side() && battle.rules().sequence() != Sequence.SIDE_BY_SIDE;
    }

    /** How much its own losses matter: less once the battle is as good as decided, or if time is short and its side not ahead. */
    final double care(Weights habits) {
        double open = Sketch.within(0.1, 2 * (DECIDED - Math.abs(horizon.lead)), 1);
        return horizon.lead > 0
                ? open * (1 + habits.of(FleetHabit.CARE_WHEN_AHEAD) * Math.min(1, horizon.lead))
                : open * (1 - Horizon.impatience(battle));
    }

    /** From 1 down to 0 over the first turns. Waiting for the enemy to slip pays, but two who both wait would never fight. */
    final double patience() {
        return Math.max(0, 1 - battle.round() / WAITS);
    }

    /** The share of each foe's fire that would fall to this ship, if friends draw so much of it. */
    final double[] shares(double support) {
        int dice = Allowance.dice(ship, battle.rules());
        double[] shares = new double[foes.length];
        for (int foe = 0; foe < shares.length; foe++) {
            shares[foe] = dice / (dice + Math.max(0, support) * foes[foe].opposed);
        }
        return shares;
    }

    /** The masts that the ship should take from a foe who stays where it is. */
    final double dealt(Bearing bearing, @Nullable Hull hull, Foe foe) {
        if (foe.left <= 0 || bearing.gap() > bearing.from().rig().reach() + SLACK) {
            return 0;
        }
        int masts = (int) Math.ceil(foe.left);
        double toll = hull == null ? byEye(bearing, masts) : measured(bearing, ship.at(hull), foe.ship.vessel(), masts);
        return toll * foe.left / masts;
    }

    /** The masts that such a foe should take from the ship. */
    final double taken(Bearing back, @Nullable Hull hull) {
        if (back.gap() > back.from().rig().reach() + SLACK) {
            return 0;
        }
        return hull == null
                ? byEye(back, ship.masts())
                : measured(back, back.from().vessel(), ship.at(hull), ship.masts());
    }

    private double byEye(Bearing bearing, int masts) {
        Sketch.Rig firer = bearing.from().rig();
        return shore.hides(bearing.from(), bearing.to())
                ? 0
                : AverageDamage.usual(firer.dice(), bearing.gap(), firer.reach(), masts);
    }

    private double measured(Bearing bearing, Vessel firer, Vessel target, int masts) {
        double toll = AverageDamage.of(
                battle, firer, bearing.from().rig().dice(), target, firer.hull().gapTo(target.hull()), masts);
        if (toll == 0) {
            return 0;
        }
        double clearance = Math.min(
                shore.clearance(bearing.from(), bearing.to()),
                Traffic.clearance(bearing.from(), bearing.to(), horizon.neighbours));
        if (Math.abs(clearance) > GRAZING) {
            return clearance > 0 ? toll : 0;
        }
        lookout = lookout == null ? Lookout.among(horizon.neighbours, ship, battle) : lookout;
        return lookout.isInSight(firer.hull(), target.hull()) ? toll : 0;
    }
}
