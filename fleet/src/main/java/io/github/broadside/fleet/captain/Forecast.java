package io.github.broadside.fleet.captain;

import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.Salvo;
import io.github.broadside.fleet.battle.Allowance;
import io.github.broadside.fleet.battle.Battle;
import io.github.broadside.fleet.battle.Vessel;
import io.github.broadside.fleet.gunnery.Lookout;
import io.github.broadside.fleet.play.TurnOrder;

/** Guesses who will win: it plays out the rest of this turn's fire in averages, and compares the masts that are left. */
public final class Forecast {
    /** How sharply a lead in masts turns into a win. */
    private static final double SHARPNESS = 1.3;

    private final Battle battle;
    private final double[] masts;

    private Forecast(Battle battle) {
        this.battle = battle;
        this.masts = new double[battle.vessels().size()];
        for (int id = 0; id < masts.length; id++) {
            masts[id] = battle.vessels().get(id).conditionDue().masts();
        }
    }

    /** A seat's likely score, from 0 to 1. */
    public static double score(Battle battle, int seat) {
        if (battle.result().isDefined()) {
            return battle.result().get().score(seat);
        }
        var forecast = new Forecast(battle);
        forecast.fire(battle.initiative());
        forecast.fire(1 - battle.initiative());
        return battle.isPlaying(seat)
                ? forecast.chanceOf(battle.squadrons().get(seat).side())
                : 0;
    }

    private void fire(int side) {
        boolean simultaneous = battle.rules().sequence() == FleetRules.Sequence.SIMULTANEOUS_FIRE;
        for (int id = 0; id < masts.length; id++) {
            Vessel ship = battle.vessels().get(id);
            if (ship.side() == side && ship.masts() > 0 && TurnOrder.isYetTo(Phase.FIRING, ship, battle)) {
                double standing = simultaneous ? 1 : masts[id] / ship.masts();
                fire(ship, standing);
            }
        }
    }

    /** The ship fires at its best target, with the share of its dice that it is likely to have by then. */
    private void fire(Vessel ship, double standing) {
        int dice = Allowance.dice(ship, battle.rules());
        Lookout lookout = null;
        int best = -1;
        double most = 0;
        for (Vessel enemy : battle.vessels().near(ship, Salvo.RANGE)) {
            if (enemy.side() == ship.side() || masts[enemy.id()] <= 0) {
                continue;
            }
            double range = ship.hull().gapTo(enemy.hull());
            double toll = Math.min(masts[enemy.id()], standing * Toll.of(dice, range, enemy.masts()));
            if (toll > most) {
                lookout = lookout == null ? Lookout.from(ship, battle) : lookout;
                if (lookout.isInSight(enemy)) {
                    best = enemy.id();
                    most = toll;
                }
            }
        }
        if (best >= 0) {
            masts[best] -= most;
        }
    }

    private double chanceOf(int side) {
        double lead = 0;
        double all = 0;
        for (int id = 0; id < masts.length; id++) {
            lead += battle.vessels().get(id).side() == side ? masts[id] : -masts[id];
            all += masts[id];
        }
        return all == 0 ? 0.5 : 1 / (1 + StrictMath.exp(-SHARPNESS * lead / Math.sqrt(all)));
    }
}
