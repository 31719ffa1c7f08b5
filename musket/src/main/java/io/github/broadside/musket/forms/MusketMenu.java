package io.github.broadside.musket.forms;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketRefusal;
import io.github.broadside.musket.rules.melee.Fighting;
import io.github.broadside.musket.rules.movement.Moving;
import io.github.broadside.musket.rules.shooting.Shooting;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.github.broadside.musket.state.Surroundings;
import io.github.broadside.musket.state.Waiting;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The orders on offer to a figure that is yet to act: its upkeep, a shot and an attack on each enemy, and its moves. */
public final class MusketMenu implements IntFunction<@Nullable MusketAction> {
    private static final Menu<MusketAction> END_TURN = Menu.of(Musket.endTurn());

    private final MusketPosition field;
    private final int id;
    private final Soldier soldier;
    private final int firstEnemy;
    private final int enemies;
    private @Nullable Manoeuvres manoeuvres;

    private MusketMenu(MusketPosition field, int id) {
        this.field = field;
        this.id = id;
        this.soldier = field.soldier(id);
        this.firstEnemy = field.ranks().from(1 - soldier.seat());
        this.enemies = field.ranks().until(1 - soldier.seat()) - firstEnemy;
    }

    /** The orders of every such figure, and the end of the turn. */
    public static Menu<MusketAction> of(MusketPosition field) {
        Waiting waiting = field.turn().waiting();
        int enemy = 1 - field.turn().seat();
        return Menu.<MusketAction>byPiece(
                        waiting.size(),
                        1 + 2 * (field.ranks().until(enemy) - field.ranks().from(enemy)) + Manoeuvres.count(field),
                        place -> field.soldier(waiting.get(place)).name(),
                        place -> new MusketMenu(field, waiting.get(place)))
                .and(END_TURN);
    }

    @Override
    public @Nullable MusketAction apply(int slot) {
        if (soldier.down()) {
            return slot == 0 ? new MusketAction.Rally(soldier.name()) : null;
        }
        if (slot == 0) {
            return Shooting.checkReload(field, id) == null ? new MusketAction.Reload(soldier.name()) : null;
        }
        if (slot <= enemies) {
            return soldier.loaded() ? shot(firstEnemy + slot - 1) : null;
        }
        if (slot <= 2 * enemies) {
            return attack(field, id, firstEnemy + slot - 1 - enemies);
        }
        return move(slot - 1 - 2 * enemies);
    }

    private @Nullable MusketAction shot(int target) {
        return Shooting.checkShot(field, id, target) == null
                ? new MusketAction.Shoot(soldier.name(), field.soldier(target).name())
                : null;
    }

    private @Nullable MusketAction move(int number) {
        if (manoeuvres == null) {
            Soldier enemy = field.ranks().nearestEnemy(soldier);
            if (enemy == null) {
                return null;
            }
            manoeuvres = new Manoeuvres(Surroundings.of(field, id), enemy);
        }
        return manoeuvres.move(number);
    }

    /** A standing figure's Fight with an enemy that it touches, or its Charge at one that it can reach; else null. */
    public static @Nullable MusketAction attack(MusketPosition field, int id, int targetId) {
        Soldier soldier = field.soldier(id);
        Soldier target = field.soldier(targetId);
        if (!target.isWithin(field.rules().move(soldier), soldier.at())) {
            return null;
        }
        if (target.touches(soldier.at())) {
            return new MusketAction.Fight(soldier.name(), target.name());
        }
        Refusal straight = Fighting.checkCharge(field, id, targetId, Array.empty());
        if (straight == null) {
            return new MusketAction.Charge(soldier.name(), target.name(), Array.empty());
        }
        return straight instanceof MusketRefusal.Blocked ? chargeRound(field, id, targetId) : null;
    }

    private static @Nullable MusketAction chargeRound(MusketPosition field, int id, int targetId) {
        Soldier soldier = field.soldier(id);
        Soldier target = field.soldier(targetId);
        // Stopping a little short keeps the target's own base out of the route finder's way.
        Option<Path> route = Moving.route(
                field, soldier, target.at(), Figure.BASE + 0.1, field.rules().move(soldier));
        if (route.isEmpty() || route.get().legs() < 2) {
            return null;
        }
        Seq<Point> corners = route.get().points().tail().init();
        boolean legal = Fighting.checkCharge(field, id, targetId, corners) == null;
        return legal ? new MusketAction.Charge(soldier.name(), target.name(), corners) : null;
    }
}
