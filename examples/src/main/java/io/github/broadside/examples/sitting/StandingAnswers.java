package io.github.broadside.examples.sitting;

import io.github.broadside.core.Match;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What one person has asked to have played for them. The match sees only ordinary actions. */
final class StandingAnswers<A> {
    private Vector<A> always = Vector.empty();
    private Option<A> forNow = Option.none();

    /** Plays this action whenever it is legal. */
    void always(A action) {
        always = always.append(action);
    }

    /** Plays this action until a decision comes at which it is not legal: "pass until my turn". */
    void keep(A action) {
        forNow = Option.some(action);
    }

    void forget() {
        always = Vector.empty();
        forNow = Option.none();
    }

    Option<A> answer(Match<?, A> match) {
        forNow = forNow.filter(action -> match.check(action).isEmpty());
        return forNow.orElse(() -> always.find(action -> match.check(action).isEmpty()));
    }
}
