package io.github.broadside.musket.orders;

import io.github.broadside.core.Hint;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.Shot;
import io.github.broadside.musket.field.Field;
import io.github.broadside.musket.field.Soldier;
import io.github.broadside.musket.field.Waiting;
import io.github.broadside.musket.shooting.Shooting;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/** What each figure can do. It says the same as the menu without listing it, since a large army's has millions of slots. */
public final class OrderHints {
    private OrderHints() {}

    public static Seq<Hint> of(Field field) {
        Waiting waiting = field.turn().waiting();
        return Vector.range(0, waiting.size())
                .flatMap(place -> of(field, waiting.get(place)))
                .append(Hint.of("", "end"));
    }

    private static Seq<Hint> of(Field field, int id) {
        Soldier soldier = field.soldier(id);
        String name = soldier.name();
        if (soldier.down()) {
            return Vector.of(Hint.of(name, "rallies"));
        }
        List<Hint> hints = new ArrayList<>();
        if (Shooting.checkReload(field, id) == null) {
            hints.add(Hint.of(name, "reloads"));
        }
        int enemy = 1 - soldier.seat();
        Seq<Soldier> targets = Vector.range(
                        field.ranks().from(enemy), field.ranks().until(enemy))
                .filter(target -> Shooting.checkShot(field, id, target) == null)
                .map(field::soldier);
        if (targets.nonEmpty()) {
            hints.add(Hint.of(name, "shoots").at(targets.map(Soldier::name)).upTo(Shot.RANGE, "cm"));
        }
        hints.addAll(attacks(field, id));
        if (Iterator.range(0, Manoeuvres.count(field)).exists(number -> Manoeuvres.move(field, id, number) != null)) {
            hints.add(Hint.of(name, "moves").upTo(soldier.troop().move(), "cm"));
        }
        return Hint.merged(hints);
    }

    private static List<Hint> attacks(Field field, int id) {
        Soldier soldier = field.soldier(id);
        int enemy = 1 - soldier.seat();
        List<Hint> hints = new ArrayList<>();
        for (int target = field.ranks().from(enemy); target < field.ranks().until(enemy); target++) {
            MusketAction attack = OrderMenu.attack(field, id, target);
            if (attack instanceof MusketAction.Charge charge) {
                hints.add(Hint.of(soldier.name(), "charges")
                        .at(Vector.of(charge.target()))
                        .upTo(soldier.troop().move(), "cm"));
            } else if (attack instanceof MusketAction.Fight fight) {
                hints.add(Hint.of(soldier.name(), "fights").at(Vector.of(fight.target())));
            }
        }
        return hints;
    }
}
