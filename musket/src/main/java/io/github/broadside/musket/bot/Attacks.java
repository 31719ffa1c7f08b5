package io.github.broadside.musket.bot;

import io.github.broadside.musket.Cover;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.bot.AttackOdds.Chances;
import io.github.broadside.musket.forms.MusketMenu;
import io.github.broadside.musket.rules.shooting.LineOfFire;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import org.jspecify.annotations.Nullable;

/**
 * Picks whom a figure should shoot or charge.
 *
 * @param down what a figure loses of its worth by being down
 */
record Attacks(double down) {
    /** A legal order, and what it is worth in enemies killed. */
    record Attack(MusketAction order, double worth) {}

    /** Once it has a shot, a figure looks at no more targets than this for one with less cover. */
    private static final int LOOKS = 12;

    /** The best shot that a figure has, or would have if it were loaded. Most often it is at the nearest enemy. */
    @Nullable
    Attack bestShot(MusketPosition field, int id, Soldier nearest) {
        AttackOdds odds = AttackOdds.in(field);
        Soldier firer = field.soldier(id);
        boolean plainlyBest = odds.shotsAreUsual()
                && !nearest.down()
                && LineOfFire.cover(field, firer.at(), nearest.at()) == Cover.OPEN
                && LineOfFire.check(field, id, field.ranks().idOf(nearest.name())) == null;
        return plainlyBest
                ? shot(firer, nearest, worth(odds.ofUsualShot(firer.gapTo(nearest), Cover.OPEN), nearest))
                : bestOfAllShots(field, id, odds);
    }

    /** Cover and lines of fire are dear to work out, so the targets are looked at in order of what they might be worth. */
    private @Nullable Attack bestOfAllShots(MusketPosition field, int id, AttackOdds odds) {
        Soldier firer = field.soldier(id);
        int first = field.ranks().from(1 - firer.seat());
        double[] hopes = new double[field.ranks().until(1 - firer.seat()) - first];
        for (int place = 0; place < hopes.length; place++) {
            Soldier target = field.soldier(first + place);
            if (!target.dead()) {
                hopes[place] = odds.shotsAreUsual()
                        ? worth(odds.ofUsualShot(firer.gapTo(target), Cover.OPEN), target)
                        : worth(odds.ofShot(field, id, first + place), target);
            }
        }
        Attack best = null;
        for (int looks = 0; best == null || looks < LOOKS; looks++) {
            int next = Best.among(hopes, best == null ? 0 : best.worth);
            if (next < 0) {
                break;
            }
            hopes[next] = 0;
            Soldier target = field.soldier(first + next);
            double worth = worth(odds.ofShot(field, id, first + next), target);
            if (worth > (best == null ? 0 : best.worth) && LineOfFire.check(field, id, first + next) == null) {
                best = shot(firer, target, worth);
            }
        }
        return best;
    }

    private static Attack shot(Soldier firer, Soldier target, double worth) {
        return new Attack(new MusketAction.Shoot(firer.name(), target.name()), worth);
    }

    /** The best charge or fight, if any is worth more than so much. */
    @Nullable
    Attack bestCharge(MusketPosition field, int id, double toBeat) {
        Soldier charger = field.soldier(id);
        int reach = field.rules().move(charger);
        Attack best = null;
        int enemy = 1 - charger.seat();
        for (int targetId = field.ranks().from(enemy); targetId < field.ranks().until(enemy); targetId++) {
            Soldier target = field.soldier(targetId);
            if (target.isWithin(reach, charger.at())) {
                Chances bout = AttackOdds.in(field).ofBout(field, charger, target);
                double worth = worth(bout, target) - bout.death();
                MusketAction order =
                        worth > (best == null ? toBeat : best.worth) ? MusketMenu.attack(field, id, targetId) : null;
                best = order == null ? best : new Attack(order, worth);
            }
        }
        return best;
    }

    /** The harm that an attack should do its target. */
    double worth(Chances chances, Soldier target) {
        return target.down() ? chances.kill() * (1 - down) : chances.kill() + chances.nearMiss() * down;
    }
}
