package io.github.broadside.fleet.bot;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import org.jspecify.annotations.Nullable;

/** With the initiative in a phased turn. The ship fires first, but only after the enemy has run, so it goes for one who cannot. */
final class Chase extends Engagement {
    /** Within so many inches a ship begins to be in its target's way. */
    private static final double CLOSE = 3;

    private final double flight;
    private final double trapped;
    private final double pressure;
    private final double contact;
    private final double loss;

    Chase(FleetPosition battle, Vessel ship, Horizon horizon, Shore shore, Weights habits) {
        super(battle, ship, horizon, shore);
        this.flight = habits.of(FleetHabit.ENEMYS_FLIGHT);
        this.trapped = habits.of(FleetHabit.TRAPPED);
        this.pressure = habits.of(FleetHabit.PRESSURE);
        this.contact = habits.of(FleetHabit.CONTACT);
        this.loss = care(habits) * habits.of(FleetHabit.LOSS_FIRING_FIRST);
    }

    @Override
    double worth(Sketch there, @Nullable Hull hull) {
        double most = 0;
        double taken = 0;
        for (Foe foe : foes) {
            if (there.isWithin(there.rig().reach(), foe.ship)) {
                Bearing bearing = Bearing.of(there, foe.ship);
                double ifItStays = dealt(bearing, hull, foe);
                if (ifItStays > 0) {
                    double run = bearing.flight(shore) * (shore.cramps(foe.ship) ? flight - trapped : flight);
                    double ifItRuns = Math.min(foe.left, there.toll(bearing.gap() + run));
                    most = Math.max(
                            most, ifItRuns + pressure * ifItStays + contact * Math.max(0, 1 - bearing.gap() / CLOSE));
                }
                taken += foe.standing() * foe.ship.toll(bearing.gap());
            }
        }
        return most - loss * Sketch.within(0, taken - most, there.rig().masts());
    }
}
