package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * How a match came to be where it is. The moves are a linked list, so that adding one costs the same at any length.
 *
 * @param midGame whether the first state is a game already under way, which has no opening
 * @param revision the revision of the rules under which it began
 */
record History<S, A>(S setUp, boolean midGame, int revision, Seq<Event> opening, List<Entry<A>> newestFirst) {
    /**
     * A move, with what follows from it and those before it.
     *
     * @param text its action as a save logs it, which is kept even if it is no action today
     * @param correction what the referee did, if it is no seat's move
     * @param trail a hash of every move so far, the same on every machine
     */
    record Entry<A>(
            Move<A> move, Option<String> text, Option<LoggedCorrection> correction, long trail, Patience patience) {}

    static <S, A> History<S, A> from(S setUp, int revision) {
        return new History<>(setUp, false, revision, Vector.empty(), List.empty());
    }

    static <S, A> History<S, A> taken(S position, int revision) {
        return new History<>(position, true, revision, Vector.empty(), List.empty());
    }

    History<S, A> after(Task<A> task, Task.Done<S> done, Function<A, String> text) {
        return task.isOpening()
                ? opened(done.events())
                : and(
                        new Move<>(task.seat(), task.action(), done.events()),
                        task.action().map(text),
                        done.patience());
    }

    History<S, A> opened(Seq<Event> events) {
        return new History<>(setUp, midGame, revision, events, newestFirst);
    }

    History<S, A> and(Move<A> move, Option<String> text, Patience patience) {
        long trail = 31 * trail() + text.getOrElse("").hashCode();
        for (Event event : move.events()) {
            trail = event instanceof Rolled roll ? 31 * trail + roll.total() : trail;
        }
        return and(new Entry<>(move, text, Option.none(), trail, patience));
    }

    History<S, A> amended(LoggedCorrection correction, Seq<Event> told) {
        long trail = 31 * trail() + Json.of(correction).toString().hashCode();
        var move = new Move<A>(Game.NOBODY, Option.none(), told);
        return and(new Entry<>(move, Option.none(), Option.some(correction), trail, Patience.FRESH));
    }

    /** The numbers of the decisions that have not been taken back, without the take-backs themselves. */
    Vector<Integer> standing() {
        Vector<Entry<A>> all = entriesSince(0);
        Vector<Integer> standing = Vector.empty();
        for (int next = size(); next > 0; ) {
            Option<Integer> backTo = all.get(next - 1).correction.flatMap(LoggedCorrection::backTo);
            standing = backTo.isEmpty() ? standing.prepend(next - 1) : standing;
            next = Math.min(next - 1, backTo.getOrElse(next));
        }
        return standing;
    }

    private History<S, A> and(Entry<A> entry) {
        return new History<>(setUp, midGame, revision, opening, newestFirst.prepend(entry));
    }

    boolean goesOnFrom(History<S, A> earlier) {
        return size() >= earlier.size()
                && newestFirst.drop(size() - earlier.size()).equals(earlier.newestFirst)
                && setUp.equals(earlier.setUp);
    }

    int size() {
        return newestFirst.size();
    }

    long trail() {
        return newestFirst.isEmpty() ? 0 : newestFirst.head().trail();
    }

    Patience patience() {
        return newestFirst.isEmpty() ? Patience.FRESH : newestFirst.head().patience();
    }

    Vector<Entry<A>> entriesSince(int decision) {
        return Vector.ofAll(newestFirst.take(size() - decision).reverse());
    }

    Vector<Move<A>> since(int decision) {
        return entriesSince(decision).map(Entry::move);
    }

    Seq<Event> latestEvents() {
        return newestFirst.isEmpty() ? opening : newestFirst.head().move().events();
    }
}
