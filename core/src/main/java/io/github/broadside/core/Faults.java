package io.github.broadside.core;

import io.github.broadside.core.rules.UnderHouseRules;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** What is wrong with a position, as a game {@linkplain Game#inspect finds it}: a sentence for each fault, with its figures. */
public final class Faults {
    private Vector<String> found = Vector.empty();

    Faults() {}

    /** Notes a fault. */
    public void add(String fault) {
        found = found.append(fault);
    }

    /** Notes each of some refusals as a fault. */
    public void addAll(Iterable<? extends Refusal> refusals) {
        refusals.forEach(refusal -> add(refusal.message()));
    }

    /** Whether something holds. If it does not, that is this fault. */
    public boolean require(boolean holds, String fault) {
        if (!holds) {
            add(fault);
        }
        return holds;
    }

    /** Whether a number is within its bounds. If not, that is a fault, such as "The round is 0, but must be 1 to 100". */
    public boolean within(String what, long value, long least, long most) {
        if (value < least || value > most) {
            String bounds = (least == most ? "" : least + " to ") + most;
            add(what + " is " + value + (most < least ? ", but there is none to choose" : ", but must be " + bounds));
            return false;
        }
        return true;
    }

    /** Whether a list has nothing twice. Each item that it repeats is a fault. */
    public boolean distinct(String what, Seq<?> items) {
        Seq<?> repeated = items.groupBy(item -> item)
                .values()
                .filter(alike -> alike.size() > 1)
                .map(Seq::head);
        repeated.forEach(item -> add(what + " has " + item + " twice"));
        return repeated.isEmpty();
    }

    /** Whether nothing has been found so far, for a check that would be misled by an earlier fault. */
    public boolean isEmpty() {
        return found.isEmpty();
    }

    /** All that a game finds wrong with a state. */
    public static <S> Vector<String> in(Game<S, ?> game, S state) {
        var faults = new Faults();
        try {
            game.inspect(state, faults);
            faults.addAll(UnderHouseRules.checked(state).swap());
            game.result(state)
                    .forEach(result -> faults.inResult(result, game.seats(state).size()));
        } catch (RuntimeException e) {
            // A game's checks may trip over a fault that they have already named.
            faults.require(!faults.isEmpty(), "Its parts do not fit together (" + Rehearsal.cause(e) + ")");
        }
        return faults.found.distinct();
    }

    private void inResult(Result result, int seats) {
        result.winners().forEach(seat -> within("A winner's seat", seat, 0, seats - 1));
        distinct("The list of winners", result.winners());
        require(!result.reason().isBlank(), "The result has no reason");
    }
}
