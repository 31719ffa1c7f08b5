package io.github.broadside.fleet.bot;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import org.jspecify.annotations.Nullable;

/**
 * Without the initiative in a phased turn. The enemy has moved and will fire first, so the ship keeps out of harm's way, unless
 * that fire is bound for a friend. A ship that is alone also minds who could catch whom next turn; in a crowd that does not pay.
 */
final class Parry extends Engagement {
    /** An enemy who is more than so many inches out of range can be left behind next turn too. */
    private static final double SAFE = 3;

    private final boolean alone;
    private final double loss;
    private final double disarming;
    private final double distraction;
    private final double prospect;
    private final double danger;
    private final double enemysFlight;
    private final double ownFlight;
    private final double standOff;

    Parry(FleetPosition battle, Vessel ship, Horizon horizon, Shore shore, Weights habits) {
        super(battle, ship, horizon, shore);
        double care = care(habits);
        double next = Forecast.chanceOfNextInitiative(battle, battle.initiative(), ship.side());
        this.alone = horizon.alone;
        this.loss = care * habits.of(alone ? FleetHabit.LOSS_ALONE : FleetHabit.LOSS_FIRING_LAST);
        this.disarming = habits.of(FleetHabit.DISARMING);
        this.distraction = habits.of(FleetHabit.DISTRACTION);
        this.prospect = next * habits.of(FleetHabit.PROSPECT);
        this.danger = (1 - next) * care * habits.of(FleetHabit.DANGER);
        this.enemysFlight = habits.of(FleetHabit.ENEMYS_FLIGHT);
        this.ownFlight = habits.of(FleetHabit.OWN_FLIGHT);
        this.standOff = battle.rules().range(ship) + ship.hull().length();
    }

    @Override
    double standOff() {
        return standOff;
    }

    @Override
    double worth(Sketch there, @Nullable Hull hull) {
        double dealt = 0;
        double taken = 0;
        double chance = 0;
        double threat = 0;
        for (Foe foe : foes) {
            if (there.isWithin(Math.max(there.rig().reach(), foe.ship.rig().reach()) + (alone ? SAFE : 0), foe.ship)) {
                Bearing bearing = Bearing.of(there, foe.ship);
                Bearing back = bearing.back();
                dealt = Math.max(dealt, dealt(bearing, hull, foe));
                taken += Math.max(0, taken(back, hull) - distraction * foe.busy);
                if (alone) {
                    threat += foe.ship.toll(back.afterChase(shore, ownFlight));
                    chance = Math.max(chance, Math.min(foe.left, there.toll(bearing.afterChase(shore, enemysFlight))));
                }
            }
        }
        int masts = there.rig().masts();
        double lost = Math.min(masts, taken);
        double guns = 1 - disarming * lost / masts;
        return guns * (dealt + prospect * chance) - loss * lost - danger * Math.min(masts, threat);
    }
}
