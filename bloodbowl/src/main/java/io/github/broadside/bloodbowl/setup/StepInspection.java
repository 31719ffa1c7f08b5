package io.github.broadside.bloodbowl.setup;

import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task;
import io.github.broadside.bloodbowl.state.UnderWay;
import io.github.broadside.core.Faults;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.vavr.collection.List;
import io.vavr.collection.Vector;

/** Checks that what is under way is in order, and speaks only of players and squares that exist. */
record StepInspection(BloodBowlPosition state, Faults faults) {
    // Steps call their parts alike, so these keys of their JSON cover every kind.
    private static final Vector<String> PLAYERS = Vector.of(
            ("player mover victim by attacker defender chain holder shadower interceptor mate thrower tackler vampire body moved "
                            + "spoken undecided diving pushedAway")
                    .split(" ", -1));
    private static final Vector<String> SQUARES =
            Vector.of("from", "to", "square", "squares", "target", "aim", "vacated");
    private static final int MOST_STEPS = 1_000;

    void inspect() {
        UnderWay underWay = state.underWay();
        List<Step> pending = underWay.pending();
        Json json = Json.of(underWay);
        json.keys().forEach(key -> inspect(json.get(key), key, "what is under way"));
        if (state.ending() != null) {
            faults.require(pending.isEmpty(), "The match is over, but steps are still pending");
            return;
        }
        faults.within("The seat to act", state.toAct(), 0, 1);
        faults.within("The number of pending steps", pending.size(), 1, MOST_STEPS);
        faults.require(
                pending.headOption().forAll(Question.class::isInstance),
                "The pending steps must begin with a question to a coach");
        boolean inATurn = pending.exists(Task.FinishTurn.class::isInstance);
        faults.require(
                inATurn == (underWay.turn() != null),
                inATurn
                        ? "The end of a turn is pending, but it is nobody's turn"
                        : "It is a crew's turn, but its end is not pending");
        faults.within("The number of pending ends of a turn", pending.count(Task.FinishTurn.class::isInstance), 0, 1);
        if (faults.isEmpty()) {
            int asked = state.prompt().get().seat();
            faults.require(
                    asked == state.toAct(),
                    "Seat " + state.toAct() + " is to act, but the question is for seat " + asked);
        }
    }

    private void inspect(Json json, String key, String within) {
        if (json.isObject()) {
            String whole = json.find("kind")
                    .map(kind -> "the pending step " + Names.show(kind.text()))
                    .getOrElse(within);
            json.keys().forEach(part -> inspect(json.get(part), part, whole));
        } else if (json.isArray()) {
            json.items().forEach(item -> inspect(item, key, within));
        } else if (json.equals(Json.of(json.text()))) {
            inspectText(json.text(), key, within);
        } else if (key.equals("seat")) {
            faults.within("The seat in " + within, json.integer(), 0, 1);
        } else if (Vector.of("moved", "distance", "assists").contains(key)) {
            int most = BloodBowlInspection.MOST_OF_ANYTHING;
            faults.within(
                    "The figure \"" + key + "\" in " + within, json.integer(), key.equals("assists") ? -most : 0, most);
        }
    }

    private void inspectText(String text, String key, String within) {
        String is = "The " + key + " in " + within + " is " + Names.show(text);
        if (PLAYERS.contains(key)) {
            faults.require(state.board().find(text) != null, is + ", who is nobody");
        } else if (SQUARES.contains(key)) {
            faults.require(Square.parse(text).exists(), is + ", which is no square");
        }
    }
}
