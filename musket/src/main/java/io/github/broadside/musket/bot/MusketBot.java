package io.github.broadside.musket.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.musket.Cover;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.forms.Manoeuvres;
import io.github.broadside.musket.forms.MusketMenu;
import io.github.broadside.musket.rules.shooting.LineOfFire;
import io.github.broadside.musket.rules.shooting.Shooting;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.github.broadside.musket.state.Waiting;
import org.jspecify.annotations.Nullable;

/**
 * The game's own bot. It takes its figures in order: each fires when the shot is worth the reloading, charges when the
 * odds are well in its favour, and otherwise reloads or closes in, through cover where there is some.
 */
public final class MusketBot {
    /** A shot at about 70 cm in the open. Anything worse is better kept for a closer target. */
    private static final double WORTH_FIRING = 0.13;

    /** An edge of about +1 on the die. */
    private static final double WORTH_CHARGING = 0.25;

    /** The centimetres of advance that it will give up for each grade of cover. */
    private static final double COVER_IS_WORTH = 12;

    /** Nearer than this, an enemy on foot could charge. */
    private static final double CLOSE_ENOUGH = 25;

    private record Choice(MusketAction order, double worth) {}

    private MusketBot() {}

    public static MusketAction order(MusketPosition field) {
        Waiting waiting = field.turn().waiting();
        for (int place = 0; place < waiting.size(); place++) {
            MusketAction order = orderFor(field, waiting.get(place));
            if (order != null) {
                return order;
            }
        }
        return Musket.endTurn();
    }

    private static @Nullable MusketAction orderFor(MusketPosition field, int id) {
        Soldier soldier = field.soldier(id);
        if (soldier.down()) {
            return new MusketAction.Rally(soldier.name());
        }
        boolean engaged = field.ranks().enemyTouching(soldier.seat(), soldier.at()) != null;
        Choice shot = soldier.loaded() ? bestShot(field, id) : null;
        double toBeat = engaged || field.rules().range(soldier) == 0
                ? -1
                : Math.max(WORTH_CHARGING, shot == null ? 0 : shot.worth);
        Choice attack = bestAttack(field, id, toBeat);
        if (attack != null) {
            return attack.order;
        }
        if (!soldier.loaded()) {
            return new MusketAction.Reload(soldier.name());
        }
        if (shot != null && (shot.worth >= WORTH_FIRING || isSheltered(field, soldier))) {
            return shot.order;
        }
        MusketAction advance = bestMove(field, id);
        return advance != null || shot == null ? advance : shot.order;
    }

    private static boolean isSheltered(MusketPosition field, Soldier soldier) {
        Soldier enemy = field.ranks().nearestEnemy(soldier);
        return enemy != null && LineOfFire.cover(field, enemy.at(), soldier.at()) != Cover.OPEN;
    }

    private static @Nullable Choice bestShot(MusketPosition field, int id) {
        Soldier firer = field.soldier(id);

        Choice best = null;
        int enemy = 1 - firer.seat();
        for (int targetId = field.ranks().from(enemy); targetId < field.ranks().until(enemy); targetId++) {
            double worth = AttackValues.worthOfShot(field, id, targetId);
            if (worth > (best == null ? 0 : best.worth) && Shooting.checkShot(field, id, targetId) == null) {
                best = new Choice(
                        new MusketAction.Shoot(
                                firer.name(), field.soldier(targetId).name()),
                        worth);
            }
        }
        return best;
    }

    private static @Nullable Choice bestAttack(MusketPosition field, int id, double toBeat) {
        Soldier attacker = field.soldier(id);
        Choice best = null;
        int enemy = 1 - attacker.seat();
        for (int targetId = field.ranks().from(enemy); targetId < field.ranks().until(enemy); targetId++) {
            double worth = AttackValues.worthOfBout(field, attacker, field.soldier(targetId));
            MusketAction order =
                    worth > (best == null ? toBeat : best.worth) ? MusketMenu.attack(field, id, targetId) : null;
            if (order != null) {
                best = new Choice(order, worth);
            }
        }
        return best;
    }

    private static @Nullable MusketAction bestMove(MusketPosition field, int id) {
        Soldier soldier = field.soldier(id);
        Soldier enemy = field.ranks().nearestEnemy(soldier);
        Choice best = null;
        for (int number = 0; enemy != null && number < Manoeuvres.count(field); number++) {
            MusketAction.Move move = Manoeuvres.move(field, id, number);
            if (move == null) {
                continue;
            }
            double worth = worthOfPlace(field, soldier, move.places().last(), enemy);
            if (best == null || worth > best.worth) {
                best = new Choice(move, worth);
            }
        }
        return best == null ? null : best.order;
    }

    /** Near is good, up to a point, and so is cover; a place with a building in the line of fire is not. */
    private static double worthOfPlace(MusketPosition field, Soldier soldier, Point place, Soldier enemy) {
        double offRange = Math.abs(place.distanceTo(enemy.at())
                - Math.min(CLOSE_ENOUGH, field.rules().range(soldier)));
        int grades = LineOfFire.cover(field, enemy.at(), place).ordinal();
        boolean blind = field.terrain()
                .exists(feature ->
                        feature.terrain().blocksSight() && feature.shape().crosses(place, enemy.at()));
        return COVER_IS_WORTH * grades - offRange - (blind ? field.rules().move(soldier) : 0);
    }
}
