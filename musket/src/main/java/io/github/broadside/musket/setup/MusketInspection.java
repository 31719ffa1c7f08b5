package io.github.broadside.musket.setup;

import io.github.broadside.core.Faults;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.musket.MusketRefusal;
import io.github.broadside.musket.state.Ground;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Ranks;
import io.github.broadside.musket.state.Soldier;
import io.github.broadside.musket.state.Turn;
import io.github.broadside.musket.state.Waiting;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Finds what is impossible about a position, and puts right what follows from an edit. */
public final class MusketInspection {
    private MusketInspection() {}

    public static void inspect(MusketPosition field, Faults faults) {
        faults.addAll(misplaced(field.ranks(), field.ground()));
        faults.addAll(NameIndex.check(field.sides()));
        Turn turn = field.turn();
        faults.within("The round", turn.round(), 1, field.rules().roundCap());
        boolean someonesTurn = faults.within("The seat that has the turn", turn.seat(), 0, 1);
        faults.within("The seat that opens each round", turn.firstSeat(), 0, 1);
        turn.bloodied().forEach(seat -> faults.within("A seat that owes a morale test", seat, 0, 1));
        faults.distinct("The list of seats that owe a morale test", turn.bloodied());
        for (int id : turn.waiting().all()) {
            if (faults.within(
                    "The id of a figure that has yet to act",
                    id,
                    0,
                    field.ranks().size() - 1)) {
                Soldier soldier = field.soldier(id);
                faults.require(!soldier.dead(), soldier.name() + " has yet to act, but is dead");
                faults.require(
                        !someonesTurn || soldier.seat() == turn.seat(),
                        soldier.name() + " has yet to act, but it is the other side's turn");
            }
        }
        if (faults.within("The number of sides", field.sides().size(), 2, 2)
                && field.result().isEmpty()) {
            field.sides()
                    .forEachWithIndex((side, seat) -> faults.require(
                            field.ranks().living(seat) > 0, side + " has no figure in play, but the game is not over"));
        }
    }

    /** Every base that is off the table, or on another, or on a wall or a building. */
    static Vector<Refusal> misplaced(Ranks ranks, Ground ground) {
        var found = new ArrayList<Refusal>();
        for (int id = 0; id < ranks.size(); id++) {
            Soldier soldier = ranks.get(id);
            if (!ground.table().holds(soldier.base())) {
                found.add(new MusketRefusal.OffTable(soldier.name(), soldier.at(), ground.table()));
            }
            for (int earlier = 0; earlier < id && !soldier.dead(); earlier++) {
                if (ranks.get(earlier).overlaps(soldier.at())) {
                    found.add(new MusketRefusal.Overlap(
                            soldier.name(), ranks.get(earlier).name()));
                    break;
                }
            }
            ground.solidAt(soldier.at())
                    .forEach(solid ->
                            found.add(new MusketRefusal.Overlap(soldier.name(), "a " + Kinds.of(solid.terrain()))));
        }
        return Vector.ofAll(found);
    }

    /** Those who have died no longer wait to act, and a turn that has only changed hands begins afresh. */
    public static MusketPosition followThrough(MusketPosition before, MusketPosition after) {
        Turn turn = after.turn();
        Waiting waiting;
        if (!turn.waiting().equals(before.turn().waiting())) {
            waiting = Waiting.of(turn.waiting()
                    .all()
                    .reject(id ->
                            after.soldier(id).dead() && !before.soldier(id).dead()));
        } else if (turn.seat() != before.turn().seat()) {
            waiting = Waiting.of(after.ranks(), turn.seat());
        } else {
            waiting = Waiting.of(turn.waiting()
                    .all()
                    .flatMap(id -> idAfter(id, before.ranks(), after.ranks()))
                    .filter(id -> !after.soldier(id).dead() && after.soldier(id).seat() == turn.seat()));
        }
        return after.with(new Turn(turn.round(), turn.seat(), turn.firstSeat(), waiting, turn.bloodied()));
    }

    /** Ids shift when a figure joins, leaves or changes sides. One that has only been renamed keeps its own. */
    private static Option<Integer> idAfter(int id, Ranks before, Ranks after) {
        int named = after.idOf(before.get(id).name());
        return named >= 0
                ? Option.some(named)
                : Option.when(id < after.size() && before.idOf(after.get(id).name()) < 0, id);
    }
}
