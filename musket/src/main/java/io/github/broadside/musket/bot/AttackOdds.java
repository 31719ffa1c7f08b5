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
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketRules;
import io.github.broadside.musket.Shot;
import io.github.broadside.musket.ShotResult;
import io.github.broadside.musket.Troop;
import io.github.broadside.musket.rules.shooting.LineOfFire;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.vavr.collection.Array;

/** The resolvers' own odds of shots and bouts: worked out once or, where a caller's rule changes them, for each attack. */
final class AttackOdds {
    /** The chances that the target is killed, that it is knocked down, and that the attacker is killed. */
    record Chances(double kill, double nearMiss, double death) {
        static final Chances NONE = new Chances(0, 0, 0);

        static Chances of(Shot shot) {
            Odds<ShotResult> odds = shot.odds();
            return new Chances(
                    odds.of(ShotResult.KILLED).toDouble(),
                    odds.of(ShotResult.NEAR_MISS).toDouble(),
                    0);
        }

        static Chances of(Bout bout) {
            Odds<BoutResult> odds = bout.odds();
            return new Chances(
                    1 - odds.of(BoutResult.DEFENDER_WINS).toDouble(),
                    0,
                    1 - odds.of(BoutResult.ATTACKER_WINS).toDouble());
        }
    }

    private static final Array<Double> HIT_BY_DISTANCE = Array.tabulate(
            Shot.RANGE + 1,
            distance -> 1
                    - Musket.shot()
                            .at(Length.cm(distance))
                            .odds()
                            .of(ShotResult.MISS)
                            .toDouble());

    private static final Array<Chances> BOUTS = Array.tabulate(8, kind -> {
        Bout bout = Musket.melee().attacker(Troop.values()[kind / 4]).defender(Troop.values()[kind / 2 % 2]);
        return Chances.of(kind % 2 == 1 ? bout.defenderDown() : bout);
    });

    private final boolean usualShots;
    private final boolean usualBouts;
    private final double[] hitByDistance =
            HIT_BY_DISTANCE.toJavaStream().mapToDouble(chance -> chance).toArray();
    private final Chances[] hitByCover;

    private AttackOdds(MusketRules rules) {
        this.usualShots = !Array.of(SHOT, TO_HIT, EFFECT, RANGE).exists(part -> part.isChangedBy(rules));
        this.usualBouts = !MELEE.isChangedBy(rules) && !BLOW.isChangedBy(rules);
        this.hitByCover = Array.of(Cover.values())
                .map(cover ->
                        Chances.of(Musket.shot().under(rules.effectTable()).against(cover)))
                .toJavaArray(Chances[]::new);
    }

    static AttackOdds in(MusketPosition field) {
        return field.rules().table(AttackOdds.class, () -> new AttackOdds(field.rules()));
    }

    boolean shotsAreUsual() {
        return usualShots;
    }

    /** A shot from where the figures stand, whether or not anything is in the way. */
    Chances ofShot(MusketPosition field, int firerId, int targetId) {
        Soldier firer = field.soldier(firerId);
        Soldier target = field.soldier(targetId);
        double gap = firer.gapTo(target);
        if (usualShots) {
            return ofUsualShot(gap, LineOfFire.cover(field, firer.at(), target.at()));
        }
        boolean inRange = Tolerance.atMost(gap, field.rules().range(firer));
        return inRange ? Chances.of(LineOfFire.shot(field, firerId, targetId)) : Chances.NONE;
    }

    Chances ofUsualShot(double gap, Cover cover) {
        double hit = Tolerance.atMost(gap, Shot.RANGE) ? hitByDistance[Tolerance.ceil(gap)] : 0;
        Chances effect = hitByCover[cover.ordinal()];
        return new Chances(hit * effect.kill, hit * effect.nearMiss, 0);
    }

    Chances ofBout(MusketPosition field, Soldier attacker, Soldier defender) {
        return usualBouts
                ? BOUTS.get(
                        4 * attacker.troop().ordinal() + 2 * defender.troop().ordinal() + (defender.down() ? 1 : 0))
                : Chances.of(Musket.melee().in(field).between(attacker, defender));
    }
}
