package io.github.broadside.musket.tactics;

import io.github.broadside.musket.Cover;
import io.github.broadside.musket.field.Field;
import io.github.broadside.musket.field.Soldier;
import io.github.broadside.musket.shooting.LineOfFire;

/** A quick guess at who will win: the figures left, and the harm that each side's loaded muskets are about to do. */
public final class Prospects {
    /** A loaded musket saves the action of reloading. */
    private static final double LOADED = 0.08;

    /** How much of a shot's worth counts, by how soon it can be fired. */
    private static final double THIS_TURN = 0.7;

    private static final double NEXT_TURN = 0.5;
    private static final double TURN_AFTER = 0.3;

    /** A lead of a tenth of all the figures wins about six games in seven. */
    private static final double STEEPNESS = 18;

    private Prospects() {}

    public static double of(Field field, int seat) {
        if (field.result().isDefined()) {
            return field.result().get().score(seat);
        }
        double own = strength(field, seat);
        double enemy = strength(field, 1 - seat);
        return 1 / (1 + StrictMath.exp(-STEEPNESS * (own - enemy) / Math.max(1, own + enemy) / 2));
    }

    private static double strength(Field field, int seat) {
        double strength = 0;
        for (int id = field.ranks().from(seat); id < field.ranks().until(seat); id++) {
            Soldier soldier = field.soldier(id);
            if (soldier.dead()) {
                continue;
            }
            strength += 1 + (soldier.loaded() ? LOADED : 0) - (soldier.down() ? Chances.DOWN : 0);
            if (soldier.loaded() && !soldier.down()) {
                strength += readiness(field, id) * threat(field, soldier);
            }
        }
        return strength;
    }

    private static double readiness(Field field, int id) {
        if (field.soldier(id).seat() != field.turn().seat()) {
            return NEXT_TURN;
        }
        return field.turn().waiting().contains(id) ? THIS_TURN : TURN_AFTER;
    }

    private static double threat(Field field, Soldier soldier) {
        Soldier target = field.ranks().nearestEnemy(soldier);
        if (target == null) {
            return 0;
        }
        Cover cover = LineOfFire.cover(field, soldier.at(), target.at());
        return Chances.ofHit(soldier.distanceTo(target))
                * Chances.worthOfHit(field.rules().effectTable(), cover, false);
    }
}
