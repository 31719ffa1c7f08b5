package io.github.broadside.musket.bot;

import static io.github.broadside.musket.bot.MusketHabit.CHARGE;
import static io.github.broadside.musket.bot.MusketHabit.DOWN;
import static io.github.broadside.musket.bot.MusketHabit.SHOT_FORGONE;
import static io.github.broadside.musket.bot.MusketHabit.WORTH_MOVING;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketState;
import io.github.broadside.musket.bot.Attacks.Attack;
import io.github.broadside.musket.forms.Manoeuvres;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.github.broadside.musket.state.Waiting;
import org.jspecify.annotations.Nullable;

/**
 * The game's own bot. Each loaded figure charges if that is better than its shot, moves if the side's {@link Command} has a
 * much better place for it, and otherwise fires. Then the rest reload or rally.
 */
final class MusketBot implements Bot<MusketState, MusketAction> {
    /** After so many rounds, a figure with no shot stops picking its ground and goes to find the enemy. */
    private static final int PATIENCE = 12;

    /** A figure with an empty musket falls back only from so many centimetres too near. */
    private static final double WORTH_FALLING_BACK = 3;

    private final Weights habits;
    private final Attacks attacks;

    MusketBot(Weights habits) {
        this.habits = habits;
        this.attacks = new Attacks(habits.of(DOWN));
    }

    Attacks attacks() {
        return attacks;
    }

    @Override
    public MusketAction choose(Decision<MusketState, MusketAction> decision) {
        return order(MusketPosition.of(decision.view()), null);
    }

    /**
     * The next order under a command or, with none, under the usual one. Those who are ready go first, so that all of them
     * judge by the same count of loaded muskets.
     */
    MusketAction order(MusketPosition field, @Nullable Command command) {
        Waiting waiting = field.turn().waiting();
        for (int id = waiting.next(0); id >= 0; id = waiting.next(id + 1)) {
            MusketAction order = field.soldier(id).isReady() ? fight(field, id, command) : null;
            if (order != null) {
                return order;
            }
        }
        for (int id = waiting.next(0); id >= 0; id = waiting.next(id + 1)) {
            if (!field.soldier(id).isReady()) {
                return recover(field, id, command);
            }
        }
        return Musket.endTurn();
    }

    private @Nullable MusketAction fight(MusketPosition field, int id, @Nullable Command command) {
        Soldier enemy = field.ranks().nearestEnemy(field.soldier(id));
        if (enemy == null) {
            return null;
        }
        Attack shot = attacks.bestShot(field, id, enemy);
        Attack charge = charge(field, id, enemy, shot == null ? 0 : shot.worth());
        if (charge != null) {
            return charge.order();
        }
        var march = new March(field, habits, id, enemy, command == null ? Command.usual(field, habits) : command);
        if (shot == null) {
            return findAShot(field, id, enemy, march);
        }
        MusketAction move =
                march.bestMove(habits.of(WORTH_MOVING) + habits.of(SHOT_FORGONE) * shot.worth() * shot.worth());
        return move == null ? shot.order() : move;
    }

    /** A figure whose line of fire is blocked steps aside or waits. If it walked on alone, it would draw every shot. */
    private @Nullable MusketAction findAShot(MusketPosition field, int id, Soldier enemy, March march) {
        MusketAction move = field.round() > PATIENCE ? Manoeuvres.advance(field, id, enemy) : null;
        move = move == null ? march.bestMove(1) : move;
        if (move != null) {
            return move;
        }
        Soldier soldier = field.soldier(id);
        return enemy.isWithin(field.rules().range(soldier), soldier.at())
                ? march.sidestep(attacks)
                : Manoeuvres.advance(field, id, enemy);
    }

    private MusketAction recover(MusketPosition field, int id, @Nullable Command command) {
        Soldier soldier = field.soldier(id);
        if (soldier.down()) {
            return new MusketAction.Rally(soldier.name());
        }
        double tooNear = Math.max(field.rules().move(soldier), command == null ? 0 : command.nearest());
        boolean pressed = field.ranks().enemyWithin(soldier.seat(), soldier.at(), tooNear) != null;
        Soldier enemy = pressed ? field.ranks().nearestEnemy(soldier) : null;
        MusketAction order = enemy == null ? null : insteadOfReloading(field, id, enemy, command);
        return order == null ? new MusketAction.Reload(soldier.name()) : order;
    }

    private @Nullable MusketAction insteadOfReloading(
            MusketPosition field, int id, Soldier enemy, @Nullable Command command) {
        Attack charge = charge(field, id, enemy, 0);
        if (charge != null) {
            return charge.order();
        }
        return command != null && field.soldier(id).gapTo(enemy) < command.nearest() - WORTH_FALLING_BACK
                ? new March(field, habits, id, enemy, command).bestMove(WORTH_FALLING_BACK)
                : null;
    }

    /** A charge keeps the musket loaded, and a shot takes two turns, so it need be worth only half of one. */
    private @Nullable Attack charge(MusketPosition field, int id, Soldier nearest, double shot) {
        Soldier soldier = field.soldier(id);
        if (!nearest.isWithin(field.rules().move(soldier), soldier.at())) {
            return null;
        }
        boolean mustFight = nearest.touches(soldier.at()) || field.rules().range(soldier) == 0;
        return attacks.bestCharge(field, id, mustFight ? Double.NEGATIVE_INFINITY : habits.of(CHARGE) + shot / 2);
    }
}
