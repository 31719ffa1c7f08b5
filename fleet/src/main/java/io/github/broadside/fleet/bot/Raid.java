package io.github.broadside.fleet.bot;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import org.jspecify.annotations.Nullable;

/**
 * Where each side moves and fires in turn, the first ship to come within a move and a shot is struck first. But the side that
 * goes second in one turn is likelier to go first in the next, so that is the time to step in.
 */
final class Raid extends Engagement {
    private final double prospect;
    private final double danger;
    private final double wariness;
    private final double[] shares;

    Raid(FleetPosition battle, Vessel ship, Horizon horizon, Shore shore, Weights habits) {
        super(battle, ship, horizon, shore);
        boolean first = battle.initiative() == ship.side();
        double again = first ? 0 : Forecast.chanceOfNextInitiative(battle, battle.initiative(), ship.side());
        this.prospect = again * habits.of(FleetHabit.PROSPECT_SIDE_BY_SIDE);
        this.danger = (1 - again)
                * care(habits)
                * habits.of(first ? FleetHabit.LOSS_SIDE_BY_SIDE : FleetHabit.DANGER_SIDE_BY_SIDE);
        this.wariness = first ? patience() * care(habits) * habits.of(FleetHabit.WARINESS) : 0;
        this.shares = shares(habits.of(FleetHabit.SUPPORT_SIDE_BY_SIDE));
    }

    @Override
    double worth(Sketch there, @Nullable Hull hull) {
        double dealt = 0;
        double silenced = 0;
        double chance = 0;
        double threat = 0;
        double stalked = 0;
        for (int place = 0; place < foes.length; place++) {
            Foe foe = foes[place];
            Bearing bearing = Bearing.of(there, foe.ship);
            double closed = bearing.gap() - bearing.back().closing(shore);
            double guns = shares[place] * foe.standing();
            double reply = guns * foe.ship.toll(closed);
            double salvo = dealt(bearing, hull, foe);
            if (salvo > dealt) {
                dealt = salvo;
                silenced = reply * salvo / foe.left;
            }
            threat += reply;
            if (prospect == 0) {
                stalked = Math.max(
                        stalked, guns * foe.ship.toll(closed - foe.ship.rig().move()));
            } else {
                chance = Math.max(chance, Math.min(foe.left, there.toll(bearing.gap() - bearing.closing(shore))));
            }
        }
        return dealt
                + prospect * chance
                - danger * Math.min(there.rig().masts(), threat - silenced)
                - wariness * stalked;
    }
}
