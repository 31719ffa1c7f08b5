package io.github.broadside.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;

/**
 * How a match came to be where it is. The moves are a linked list, so that adding one costs the same at any length.
 *
 * @param midGame whether the first state is a game already under way, which has no opening
 * @param unread by decision, the logged texts that are no longer actions; later saves keep them
 */
record History<S, A>(
        S setUp, boolean midGame, Seq<Event> opening, List<Move<A>> newestFirst, SortedMap<Integer, String> unread) {
    static <S, A> History<S, A> from(S setUp) {
        return new History<>(setUp, false, Vector.empty(), List.empty(), TreeMap.<Integer, String>empty());
    }

    static <S, A> History<S, A> taken(S position) {
        return new History<>(position, true, Vector.empty(), List.empty(), TreeMap.<Integer, String>empty());
    }

    History<S, A> opened(Seq<Event> events) {
        return new History<>(setUp, midGame, events, newestFirst, unread);
    }

    History<S, A> and(Move<A> move) {
        return new History<>(setUp, midGame, opening, newestFirst.prepend(move), unread);
    }

    History<S, A> andUnread(Move<A> move, String text) {
        return new History<>(setUp, midGame, opening, newestFirst.prepend(move), unread.put(size(), text));
    }

    boolean goesOnFrom(History<S, A> earlier) {
        return size() >= earlier.size()
                && newestFirst.drop(size() - earlier.size()).equals(earlier.newestFirst)
                && setUp.equals(earlier.setUp);
    }

    int size() {
        return newestFirst.size();
    }

    Vector<Move<A>> since(int decision) {
        return Vector.ofAll(newestFirst.take(size() - decision).reverse());
    }

    Seq<Event> latestEvents() {
        return newestFirst.isEmpty() ? opening : newestFirst.head().events();
    }
}
