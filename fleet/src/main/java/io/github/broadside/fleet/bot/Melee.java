package io.github.broadside.fleet.bot;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import org.jspecify.annotations.Nullable;

/** Under simultaneous fire nobody fires first. What counts is more guns in range, and the side that moves last picks the range. */
final class Melee extends Engagement {
    private final boolean movesFirst;

    private final double loss;
    private final double distraction;
    private final double closeQuarters;
    private final double[] shares;

    Melee(FleetPosition battle, Vessel ship, Horizon horizon, Shore shore, Weights habits) {
        super(battle, ship, horizon, shore);
        double care = care(habits) * (1 + patience() * habits.of(FleetHabit.HANGING_BACK));
        this.movesFirst = battle.initiative() == ship.side();

        this.loss = care * habits.of(movesFirst ? FleetHabit.LOSS_TO_A_CHARGE : FleetHabit.LOSS_FIRING_TOGETHER);
        this.distraction = habits.of(FleetHabit.DISTRACTION_TOGETHER);
        this.closeQuarters = horizon.alone && foes.length == 1 ? habits.of(FleetHabit.CLOSE_QUARTERS) : 0;
        this.shares = shares(habits.of(FleetHabit.SUPPORT_AGAINST_A_CHARGE));
    }

    @Override
    double worth(Sketch there, @Nullable Hull hull) {
        return movesFirst ? beforeTheEnemyMoves(there) : afterTheEnemyHasMoved(there, hull);
    }

    /** An enemy will run if it is outgunned, and close in if it is not. */
    private double beforeTheEnemyMoves(Sketch there) {
        double dealt = 0;
        double taken = 0;
        double duelling = 0;
        for (int place = 0; place < foes.length; place++) {
            Foe foe = foes[place];
            Bearing bearing = Bearing.of(there, foe.ship);
            double salvo = bearing.gap() < there.rig().reach() ? there.toll(bearing.gap() + bearing.flight(shore)) : 0;
            dealt = Math.max(dealt, Math.min(foe.left, salvo));
            taken +=
                    shares[place] * foe.ship.toll(bearing.gap() - bearing.back().closing(shore));
            duelling += singleCombat(there, foe.ship, salvo / there.rig().dice(), foe.ship.toll(bearing.gap()));
        }
        return dealt - loss * Math.min(there.rig().masts(), taken) + closeQuarters * duelling;
    }

    private double afterTheEnemyHasMoved(Sketch there, @Nullable Hull hull) {
        double dealt = 0;
        double taken = 0;
        double duelling = 0;
        for (Foe foe : foes) {
            Bearing bearing = Bearing.of(there, foe.ship);
            double salvo = dealt(bearing, hull, foe);
            double reply = taken(bearing.back(), hull);
            dealt = Math.max(dealt, salvo);
            taken += Math.max(0, reply - distraction * foe.busy);
            duelling += singleCombat(
                    there,
                    foe.ship,
                    salvo > 0 ? AverageDamage.chance(bearing.gap(), there.rig().reach()) : 0,
                    reply);
        }
        return dealt - loss * Math.min(there.rig().masts(), taken) + closeQuarters * duelling;
    }

    /** Alongside, the stronger of two ships is all but sure to win, and equals sink each other. At long range luck has a say. */
    private static double singleCombat(Sketch ship, Sketch enemy, double chance, double reply) {
        if (enemy.rig().dice() < ship.rig().masts()) {
            return chance == 0 ? 0 : 2 * ship.rig().dice() * (chance - 0.5);
        }
        return -Math.max(0, reply - enemy.toll(enemy.rig().reach() - 0.5));
    }
}
