package io.github.broadside.musket.rules.melee;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.musket.BoutResult;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketEvent;
import io.github.broadside.musket.MusketRefusal;
import io.github.broadside.musket.rules.movement.Moving;
import io.github.broadside.musket.rules.targets.Targets;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.github.broadside.musket.state.Surroundings;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** Charge and Fight. */
public final class Fighting {
    private Fighting() {}

    /** Through the given places and then, unless that is contact already, straight at the target until it is. */
    public static Path chargePath(Soldier charger, Soldier target, Seq<Point> via) {
        Path path = Moving.pathOf(charger, via);
        return target.touches(path.end()) ? path : path.then(target.at().towards(path.end(), Figure.BASE));
    }

    public static @Nullable Refusal checkCharge(MusketPosition field, int chargerId, int targetId, Seq<Point> via) {
        Soldier charger = field.soldier(chargerId);
        Soldier target = field.soldier(targetId);
        Refusal refusal = Targets.check(charger, target);
        if (refusal != null) {
            return refusal;
        }
        // The last leg cannot be worked out from a place that is far off the table.
        for (Point place : via) {
            if (!field.table().holds(place)) {
                return new MusketRefusal.OffTable(charger.name(), place, field.table());
            }
        }
        return Moving.checkPath(Surroundings.of(field, chargerId), chargePath(charger, target, via));
    }

    public static MusketPosition charge(
            MusketPosition field, int chargerId, int targetId, Seq<Point> via, Umpire umpire) {
        Soldier charger = field.soldier(chargerId);
        Soldier target = field.soldier(targetId);
        Path path = chargePath(charger, target, via);
        umpire.tell(new MusketEvent.Charged(charger.name(), charger.seat(), target.name(), path));
        return fight(field.with(chargerId, charger.movedTo(path.end())), chargerId, targetId, umpire);
    }

    public static @Nullable Refusal checkFight(MusketPosition field, int attackerId, int defenderId) {
        Soldier attacker = field.soldier(attackerId);
        Soldier defender = field.soldier(defenderId);
        Refusal refusal = Targets.check(attacker, defender);
        if (refusal != null || defender.touches(attacker.at())) {
            return refusal;
        }
        return new MusketRefusal.NotInContact(attacker.name(), defender.name(), attacker.gapTo(defender));
    }

    public static MusketPosition fight(MusketPosition field, int attackerId, int defenderId, Umpire umpire) {
        Soldier attacker = field.soldier(attackerId);
        Soldier defender = field.soldier(defenderId);
        BoutResult result = Musket.melee().in(field).between(attacker, defender).roll(umpire);
        Point between = attacker.at().towards(defender.at(), Figure.BASE / 2);
        umpire.tell(new MusketEvent.Fought(attacker.name(), defender.name(), between, result));
        return switch (result) {
            case ATTACKER_WINS -> field.kill(defenderId);
            case DEFENDER_WINS -> field.kill(attackerId);
            case BOTH_DIE -> field.kill(attackerId).kill(defenderId);
        };
    }
}
