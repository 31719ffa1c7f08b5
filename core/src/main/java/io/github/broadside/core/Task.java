package io.github.broadside.core;

import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * Something that a match does with dice: its opening, an action or a concession. With real dice it waits in the match,
 * with what has been thrown and drawn so far.
 */
record Task<A>(int seat, Option<A> action, Vector<Integer> faces, Vector<String> cards) {
    record Done<S>(S state, Vector<Event> events, Patience patience) {}

    static <A> Task<A> opening() {
        return of(Game.NOBODY, Option.none());
    }

    static <A> Task<A> of(int seat, Option<A> action) {
        return new Task<>(seat, action, Vector.empty(), Vector.empty());
    }

    Task<A> given(Iterable<Integer> moreFaces, Iterable<String> moreCards) {
        return new Task<>(seat, action, faces.appendAll(moreFaces), cards.appendAll(moreCards));
    }

    boolean isOpening() {
        return seat == Game.NOBODY;
    }

    boolean goesOnFrom(Task<A> earlier) {
        return seat == earlier.seat
                && action.equals(earlier.action)
                && faces.startsWith(earlier.faces)
                && cards.startsWith(earlier.cards);
    }

    <S> Done<S> run(Game<S, A> game, S state, Patience before, Umpire umpire) {
        if (isOpening()) {
            return new Done<>(game.begin(state, umpire), umpire.events(), before);
        }
        if (action.isEmpty()) {
            umpire.tell(new Conceded(seat, game.seats(state).get(seat)));
            return new Done<>(game.concede(state, seat, umpire), umpire.events(), Patience.FRESH);
        }
        Patience.After<S> after = before.play(game, state, action.get(), umpire);
        return new Done<>(after.state(), umpire.events(), after.patience());
    }
}
