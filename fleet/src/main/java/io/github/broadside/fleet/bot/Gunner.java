package io.github.broadside.fleet.bot;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.fleet.Condition;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction.Fire;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.FleetRules.Sequence;
import io.github.broadside.fleet.Orders;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import io.github.broadside.fleet.state.Waiting;
import io.vavr.collection.Array;
import java.util.Arrays;

/** Picks targets: for the most masts on average, and above all for those that are about to fire back. */
final class Gunner {
    /** Sinking a hulk wins nothing, but clears the way. In masts. */
    private static final double HULK = 0.02;

    private Gunner() {}

    static Fire fire(FleetPosition battle, Weights habits) {
        Waiting next = withLeastChoice(battle);
        Vessel ship = battle.vessels().get(next.ship());
        Array<Vessel> targets = next.targets().map(battle.vessels()::get);
        if (targets.size() == 1) {
            return Fleet.ship(ship.name()).fireAt(targets.head().name());
        }
        int dice = Allowance.dice(ship, battle.rules());
        double[][] worth = new double[targets.size()][];
        Arrays.setAll(worth, target -> worthByDice(battle, ship, dice, targets.get(target), habits));
        int first = 0;
        int second = 0;
        int atFirst = dice;
        for (int one = 0; one < worth.length; one++) {
            for (int other = 0; other < worth.length; other++) {
                for (int share = dice; share > 0 && one != other; share--) {
                    if (worth[one][share] + worth[other][dice - share]
                            > worth[first][atFirst] + worth[second][dice - atFirst] + Tolerance.EPSILON) {
                        first = one;
                        second = other;
                        atFirst = share;
                    }
                }
            }
        }
        Orders guns = Fleet.ship(ship.name());
        return atFirst == dice
                ? guns.fireAt(targets.get(first).name())
                : guns.fire(atFirst, targets.get(first).name())
                        .and(dice - atFirst, targets.get(second).name());
    }

    /** That ship fires first, so that the others can see what is left. */
    private static Waiting withLeastChoice(FleetPosition battle) {
        return battle.turn()
                .waiting()
                .reduce((least, ship) -> least.targets().isEmpty()
                                || (ship.targets().nonEmpty()
                                        && ship.targets().size()
                                                < least.targets().size())
                        ? ship
                        : least);
    }

    private static double[] worthByDice(FleetPosition battle, Vessel ship, int dice, Vessel target, Weights habits) {
        FleetRules rules = battle.rules();
        double range = ship.hull().gapTo(target.hull());
        boolean hulk = target.conditionDue() == Condition.HULK;
        boolean firesBack = rules.sequence() != Sequence.SIMULTANEOUS_FIRE && battle.initiative() == ship.side();
        double threat = firesBack ? AverageDamage.chance(range, rules.range(target)) : 0;
        double aMast = hulk ? HULK : 1 + habits.of(FleetHabit.SILENCING) * threat;
        int masts = hulk ? 1 : target.conditionDue().masts();
        double[] worth = new double[dice + 1];
        Arrays.setAll(worth, share -> aMast * AverageDamage.of(battle, ship, share, target, range, masts));
        return worth;
    }
}
