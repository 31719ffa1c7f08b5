package io.github.broadside.fleet.bot;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.dice.Odds;
import io.github.broadside.fleet.Condition;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetParts;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Salvo;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;

/** The masts that a salvo takes on average, from the rule's own odds: worked out once or, under a caller's rule, each time. */
final class AverageDamage {
    /** By dice, whole inches of range, and the target's masts. It is never written to after this. */
    private static final double[][][] MASTS = tabulate();

    private static final double A_FACE = 1.0 / 6;

    private AverageDamage() {}

    private static double[][][] tabulate() {
        double[][][] table = new double[Salvo.MOST_DICE + 1][Salvo.RANGE + 1][Condition.MOST_MASTS + 1];
        for (int dice = 1; dice <= Salvo.MOST_DICE; dice++) {
            for (int range = 0; range <= Salvo.RANGE; range++) {
                Salvo salvo = Fleet.salvo(dice).at(Length.inches(range));
                Odds<Integer> hits = salvo.hits().odds();
                for (int masts = 1; masts <= Condition.MOST_MASTS; masts++) {
                    for (int count : hits.outcomes()) {
                        int lost = masts - salvo.against(masts).after(count).masts();
                        table[dice][range][masts] += lost * hits.of(count).toDouble();
                    }
                }
            }
        }
        return table;
    }

    static boolean isTabled(FleetRules rules) {
        return !FleetParts.SALVO.isChangedBy(rules)
                && !FleetParts.GUNS.isChangedBy(rules)
                && !FleetParts.RANGE.isChangedBy(rules);
    }

    /** By the usual rule, for guns of any reach. */
    static double usual(int dice, double range, int reach, int masts) {
        return range > reach ? 0 : MASTS[Math.min(dice, Salvo.MOST_DICE)][(int) (range * Salvo.RANGE / reach)][masts];
    }

    /** About the chance that a die hits, at a range that is only a guess: a line through the steps of the usual rule. */
    static double chance(double range, int reach) {
        double inside = reach - range;
        return inside <= -0.5 ? 0 : A_FACE * Math.min(5, Math.min(2 * inside + 1, inside + 1.5));
    }

    /** Either ship may be somewhere that it has not yet sailed to. The target is taken to have so many masts. */
    static double of(FleetPosition battle, Vessel ship, int dice, Vessel target, double range, int masts) {
        if (dice == 0 || !Tolerance.atMost(range, battle.rules().range(ship))) {
            return 0;
        }
        if (isTabled(battle.rules())) {
            return MASTS[dice][Tolerance.floor(Math.max(0, range))][masts];
        }
        Salvo salvo =
                Fleet.salvo(1).withDice(dice).in(battle).between(ship, target).at(Length.inches(Math.max(0, range)));
        return salvo.hits().odds().mean(hits -> Math.min(hits, masts)).toDouble();
    }
}
