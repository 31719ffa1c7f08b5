package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.Proofreader;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads a position, or edits one, and accepts it only if it has no fault. Every way to a state that is not play leads through here. */
record Inspector<S, A>(Game<S, A> game, JsonReader reader) {
    Inspector(Game<S, A> game) {
        this(game, JsonReader.plain().knowing(game.components()));
    }

    Either<Refusal, S> read(Json position) {
        if (position.isObject() && position.find("format").contains(Json.of(SaveFormat.NAME))) {
            return Either.left(new Refusals.ImpossiblePosition(
                    Vector.of("This is a whole save; a position is only its \"state\""), false));
        }
        return judged(Proofreader.read(position, game.stateType(), reader, Vector.empty()), Vector.empty());
    }

    /** It is written and read again, since reading makes some of the checks. */
    Either<Refusal, S> accept(S state) {
        return judged(Proofreader.read(Json.of(state), game.stateType(), reader, state), Vector.empty());
    }

    Either<Refusal, S> edit(S before, Edit<S, ?> edit) {
        var faults = new ArrayList<String>();
        return judged(drafted(before, edit, faults::add), Vector.ofAll(faults));
    }

    /** A view after an edit, unless that brings a fault which the view, with its blanks, did not have already. */
    Either<Refusal, S> editView(S view, Edit<S, ?> edit) {
        var faults = new ArrayList<String>();
        Proofreader.Proof<S> proof = drafted(view, edit, faults::add);
        return verdict(proof, Vector.ofAll(faults).appendAll(inspected(proof).removeAll(Faults.in(game, view))));
    }

    /** A state after changes that have been followed through already. It is inspected, but not rehearsed. */
    Either<Refusal, S> change(S before, Json changes) {
        Proofreader.Proof<S> proof =
                Proofreader.read(Json.of(before).changedBy(changes), game.stateType(), reader, before);
        return verdict(proof, inspected(proof));
    }

    private Proofreader.Proof<S> drafted(S before, Edit<S, ?> edit, Consumer<String> faults) {
        S typed = edit.steps.typed.foldLeft(
                before, (state, step) -> tried(() -> step.apply(state), faults).getOrElse(state));
        Json json = edit.steps.pointed.foldLeft(
                Json.of(typed),
                (whole, change) -> tried(
                                () -> whole.withAt(change._1(), change._2()),
                                cause -> faults.accept(Names.show(change._1()) + ": " + cause))
                        .getOrElse(whole));
        Proofreader.Proof<S> proof = Proofreader.read(json, game.stateType(), reader, Vector.of(before, typed));
        return new Proofreader.Proof<>(proof.faults(), proof.values().map(after -> followed(before, after, faults)));
    }

    /** Nonsense may make this throw, and the inspection then says what the nonsense is. */
    private S followed(S before, S after, Consumer<String> faults) {
        try {
            return game.followThrough(before, after);
        } catch (BadInputException e) {
            faults.accept(String.valueOf(e.getMessage()));
            return after;
        } catch (RuntimeException e) {
            return after;
        }
    }

    private static <T> Option<T> tried(Supplier<T> step, Consumer<String> faults) {
        try {
            return Option.some(step.get());
        } catch (RuntimeException e) {
            faults.accept(Rehearsal.cause(e));
            return Option.none();
        }
    }

    private Either<Refusal, S> judged(Proofreader.Proof<S> proof, Vector<String> earlier) {
        return verdict(proof, earlier.appendAll(inspected(proof)))
                .flatMap(state ->
                        verdict(proof, new Rehearsal<>(game).fault(state).toVector()));
    }

    private Vector<String> inspected(Proofreader.Proof<S> proof) {
        return proof.faults()
                .appendAll(proof.values()
                        .map(state -> Faults.in(game, state))
                        .reduceOption(Vector::retainAll)
                        .getOrElse(Vector.empty()));
    }

    private Either<Refusal, S> verdict(Proofreader.Proof<S> proof, Vector<String> faults) {
        return faults.isEmpty()
                ? Either.right(proof.values().head())
                : Either.left(new Refusals.ImpossiblePosition(
                        faults.distinct().map(Names::printable), proof.values().isEmpty()));
    }
}
