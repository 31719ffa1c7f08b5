package io.github.broadside.musket.bot;

import static io.github.broadside.musket.MusketParts.BLOW;
import static io.github.broadside.musket.MusketParts.EFFECT;
import static io.github.broadside.musket.MusketParts.MELEE;
import static io.github.broadside.musket.MusketParts.RANGE;
import static io.github.broadside.musket.MusketParts.SHOT;
import static io.github.broadside.musket.MusketParts.TO_HIT;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.dice.Odds;
import io.github.broadside.musket.Bout;
import io.github.broadside.musket.BoutResult;
import io.github.broadside.musket.Cover;
import io.github.broadside.musket.EffectTable;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketRules;
import io.github.broadside.musket.Shot;
import io.github.broadside.musket.ShotResult;
import io.github.broadside.musket.Troop;
import io.github.broadside.musket.rules.shooting.LineOfFire;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.vavr.collection.Array;

/** What attacks are worth, in enemies killed. The odds are the resolvers' own: worked out once or, where a caller's
 * rule changes them, for each attack. */
final class AttackValues {
    /** A figure that is down loses about two actions, and is easy to charge. */
    static final double DOWN = 0.25;

    private static final Array<Double> HIT_BY_DISTANCE = Array.tabulate(
            Shot.RANGE + 1,
            distance -> 1
                    - Musket.shot()
                            .at(Length.cm(distance))
                            .odds()
                            .of(ShotResult.MISS)
                            .toDouble());

    private static final Array<Double> BOUTS = Array.tabulate(8, AttackValues::boutOfKind);

    private AttackValues() {}

    static boolean shotsAreChanged(MusketRules rules) {
        return SHOT.isChangedBy(rules)
                || TO_HIT.isChangedBy(rules)
                || EFFECT.isChangedBy(rules)
                || RANGE.isChangedBy(rules);
    }

    /** The worth of a shot from where the figures stand, whether or not anything is in the way. */
    static double worthOfShot(MusketPosition field, int firerId, int targetId) {
        Soldier firer = field.soldier(firerId);
        Soldier target = field.soldier(targetId);
        double distance = firer.gapTo(target);
        if (target.dead() || !Tolerance.atMost(distance, field.rules().range(firer))) {
            return 0;
        }
        if (shotsAreChanged(field.rules())) {
            return worth(LineOfFire.shot(field, firerId, targetId));
        }
        Cover cover = LineOfFire.cover(field, firer.at(), target.at());
        return ofHit(distance) * worthOfHit(field.rules().effectTable(), cover, target.down());
    }

    static double worth(Shot shot) {
        Odds<ShotResult> odds = shot.odds();
        double killed = odds.of(ShotResult.KILLED).toDouble();
        return shot.target().down()
                ? killed * (1 - DOWN)
                : killed + DOWN * odds.of(ShotResult.NEAR_MISS).toDouble();
    }

    static double ofHit(double distance) {
        return distance > Shot.RANGE ? 0 : HIT_BY_DISTANCE.get(Tolerance.ceil(distance));
    }

    static double worthOfHit(EffectTable table, Cover cover, boolean targetDown) {
        double worth = 0;
        for (int face = 1; face <= table.sides(); face++) {
            ShotResult effect = table.effect(cover, face);
            if (effect == ShotResult.KILLED) {
                worth += targetDown ? 1 - DOWN : 1;
            } else if (effect == ShotResult.NEAR_MISS && !targetDown) {
                worth += DOWN;
            }
        }
        return worth / table.sides();
    }

    /** The chance of killing, less the chance of being killed. */
    static double worthOfBout(MusketPosition field, Soldier attacker, Soldier defender) {
        if (MELEE.isChangedBy(field.rules()) || BLOW.isChangedBy(field.rules())) {
            boolean inReach = !defender.dead()
                    && Tolerance.atMost(attacker.gapTo(defender), field.rules().move(attacker));
            return inReach ? edge(Musket.melee().in(field).between(attacker, defender)) : -1;
        }
        return BOUTS.get(4 * attacker.troop().ordinal() + 2 * defender.troop().ordinal() + (defender.down() ? 1 : 0));
    }

    private static double boutOfKind(int kind) {
        Bout bout = Musket.melee().attacker(Troop.values()[kind / 4]).defender(Troop.values()[kind / 2 % 2]);
        return edge(kind % 2 == 1 ? bout.defenderDown() : bout);
    }

    private static double edge(Bout bout) {
        Odds<BoutResult> odds = bout.odds();
        return odds.of(BoutResult.ATTACKER_WINS)
                .minus(odds.of(BoutResult.DEFENDER_WINS))
                .toDouble();
    }
}
