package io.github.broadside.core;

import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * Something that a match does with dice: its opening, an action or a concession. With real dice it waits in the match,
 * with what has been thrown and drawn so far.
 */
record Task<A>(int seat, Option<A> action, Vector<Integer> faces, Vector<String> cards) {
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

    <S> Step<S> run(Game<S, A> game, S state, Umpire umpire) {
        S next;
        if (isOpening()) {
            next = game.begin(state, umpire);
        } else if (action.isDefined()) {
            next = game.apply(state, action.get(), umpire);
        } else {
            umpire.tell(new Conceded(seat, game.seats(state).get(seat)));
            next = game.concede(state, seat, umpire);
        }
        return new Step<>(next, umpire.events());
    }
}
