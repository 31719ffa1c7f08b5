package io.github.broadside.musket.forms;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketRefusal;
import io.github.broadside.musket.rules.melee.Fighting;
import io.github.broadside.musket.rules.movement.Moving;
import io.github.broadside.musket.rules.shooting.Shooting;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.github.broadside.musket.state.Waiting;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The orders on offer: for each figure yet to act, its upkeep, its moves, and a shot and an attack on each enemy. */
public final class MusketMenu {
    private static final Menu<MusketAction> END_TURN = Menu.of(Musket.endTurn());

    private final MusketPosition field;
    private final int firstEnemy;
    private final int enemies;
    private final int moves;
    private final int slotsAFigure;

    private MusketMenu(MusketPosition field) {
        this.field = field;
        this.firstEnemy = field.ranks().from(1 - field.turn().seat());
        this.enemies = field.ranks().until(1 - field.turn().seat()) - firstEnemy;
        this.moves = Manoeuvres.count(field);
        this.slotsAFigure = 1 + moves + 2 * enemies;
    }

    public static Menu<MusketAction> of(MusketPosition field) {
        var menu = new MusketMenu(field);
        Waiting waiting = field.turn().waiting();
        return Menu.<MusketAction>byPiece(
                        waiting.size(),
                        menu.slotsAFigure,
                        place -> field.soldier(waiting.get(place)).name(),
                        menu::inSlot)
                .and(END_TURN);
    }

    private @Nullable MusketAction inSlot(int slot) {
        return order(field.turn().waiting().get(slot / slotsAFigure), slot % slotsAFigure);
    }

    private @Nullable MusketAction order(int id, int slot) {
        Soldier soldier = field.soldier(id);
        if (soldier.down()) {
            return slot == 0 ? new MusketAction.Rally(soldier.name()) : null;
        }
        if (slot == 0) {
            return Shooting.checkReload(field, id) == null ? new MusketAction.Reload(soldier.name()) : null;
        }
        if (slot <= enemies) {
            return shot(id, firstEnemy + slot - 1);
        }
        if (slot <= 2 * enemies) {
            return attack(field, id, firstEnemy + slot - 1 - enemies);
        }
        return Manoeuvres.move(field, id, slot - 1 - 2 * enemies);
    }

    private @Nullable MusketAction shot(int id, int target) {
        if (Shooting.checkShot(field, id, target) != null) {
            return null;
        }
        return new MusketAction.Shoot(
                field.soldier(id).name(), field.soldier(target).name());
    }

    /** A standing figure's Fight with an enemy that it touches, or its Charge at one that it can reach; else null. */
    public static @Nullable MusketAction attack(MusketPosition field, int id, int targetId) {
        Soldier soldier = field.soldier(id);
        Soldier target = field.soldier(targetId);
        if (target.dead()
                || !Tolerance.atMost(soldier.gapTo(target), field.rules().move(soldier))) {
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
