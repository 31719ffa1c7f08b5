package io.github.broadside.skirmish.setup;

import io.github.broadside.core.Faults;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.state.Chore;
import io.github.broadside.skirmish.state.Pending;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Checks that what is under way is in order, and speaks only of seats, figures and cannon that exist. */
record AgendaInspection(SkirmishInspection whole) {
    // Steps call their parts alike, so these keys of their JSON cover every kind.
    private static final Vector<String> SEATS = Vector.of("seat", "holder", "formerSeat");
    private static final Vector<String> FIGURES = Vector.of(
            "figure", "figures", "target", "firer", "digger", "traitor", "victim", "among", "group", "attacked");
    private static final Vector<String> OF_ANY_FIGHT = Vector.of(
            "new-round",
            "first-turn",
            "turn-start",
            "turn",
            "turn-end",
            "round-end",
            "move-roll",
            "moving",
            "toil",
            "assault",
            "firing",
            "flight",
            "vacancy");
    private static final Vector<String> OF_THE_ORDERS = Vector.of("henchmen", "posting", "telling-off");
    private static final int LONGEST_MOVE = 100;

    void inspect() {
        SkirmishPosition state = whole.state();
        Faults faults = whole.faults();
        List<Pending> agenda = state.agenda();
        agenda.forEach(this::inspect);
        if (state.result() != null) {
            faults.require(agenda.isEmpty(), "The game is over, but steps are still pending");
            return;
        }
        faults.require(state.asked() != null, "The agenda must begin with a question to a seat");
        Seq<String> kinds = agenda.map(step -> Kinds.of(step.getClass()));
        Seq<String> frame = kinds.filter(kind -> OF_THE_ORDERS.contains(kind)
                || Vector.of("deal", "first-turn", "round-end", "new-round").contains(kind));
        boolean inOrder = state.round() == 0
                ? frame.size() == 1 && OF_THE_ORDERS.contains(kinds.last())
                : Vector.of("first-turn", "round-end new-round", "new-round").contains(frame.mkString(" "))
                        && kinds.endsWith(frame);
        faults.require(
                inOrder,
                state.round() == 0
                        ? "In round 0, the agenda must end with one of the Captain's orders"
                        : "The agenda must end with the end of this round and the start of the next, or with the Black Spot's choice");
    }

    private void inspect(Pending step) {
        SkirmishPosition state = whole.state();
        Faults faults = whole.faults();
        String kind = Kinds.of(step.getClass());
        String of = " of the pending step \"" + kind + "\"";
        Json json = Json.of(step);
        faults.require(
                state.isHunt() || OF_ANY_FIGHT.contains(kind), "Only a treasure hunt has the step \"" + kind + "\"");
        SEATS.forEach(key -> json.find(key).forEach(seat -> whole.isSeat("The " + key + of, seat.integer())));
        json.find("killer").forEach(seat -> whole.isSeatOrNobody("The killer" + of, seat.integer()));
        for (String key : FIGURES) {
            json.find(key)
                    .toVector()
                    .flatMap(ids -> ids.isArray() ? ids.items() : Vector.of(ids))
                    .forEach(id -> whole.isFigure(
                            (json.get(key).isArray() ? "One in the " : "The ") + key + of, id.integer()));
        }
        for (String key : Vector.of("figures", "among")) {
            json.find(key).forEach(ids -> faults.distinct("The " + key + of, ids.items()));
        }
        json.find("destination")
                .flatMap(destination -> destination.find("figure"))
                .forEach(name -> faults.require(
                        state.find(name.text()) != null,
                        "The destination" + of + " is " + Names.show(name.text()) + ", who is nobody"));
        if (step instanceof Chore.Firing firing) {
            faults.within(
                    "The cannon" + of,
                    firing.cannon(),
                    Chore.Firing.SMALL_ARM,
                    state.batteries().size() - 1);
        } else if (step instanceof Question.Moving move) {
            faults.within("The inches" + of, move.inches(), 0, LONGEST_MOVE);
        } else if (step instanceof Question.TellingOff telling) {
            faults.within("The task" + of, telling.task(), 1, Duty.tasks().size());
            faults.within(
                    "The number of tasks" + of, telling.least(), 1, Duty.tasks().size());
        } else if (step instanceof Question.Henchmen henchmen) {
            faults.within("The number left" + of, henchmen.left(), 1, 2);
        }
    }
}
