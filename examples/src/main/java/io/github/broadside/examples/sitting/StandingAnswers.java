package io.github.broadside.examples.sitting;

import io.github.broadside.core.Match;
import io.github.broadside.core.Policy;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What one person has asked to have played for them. The match sees only ordinary actions. */
final class StandingAnswers<A> {
    private Vector<A> always = Vector.empty();
    private Option<A> forNow = Option.none();
    private Option<Vector<String>> wakingFor = Option.none();

    /** Plays this action whenever it is legal. */
    void always(A action) {
        always = always.append(action);
    }

    /** Plays this action until a decision comes at which it is not legal: "pass until my turn". */
    void keep(A action) {
        forNow = Option.some(action);
    }

    /** Lets every chance to interrupt go by, but those for these things, and any named before. */
    Vector<String> wakeFor(Seq<String> things) {
        Vector<String> all =
                wakingFor.getOrElse(Vector.empty()).appendAll(things).distinct();
        wakingFor = Option.some(all);
        return all;
    }

    void forget() {
        wakingFor = Option.none();
        always = Vector.empty();
        forNow = Option.none();
    }

    /** A pass that is kept up must not sleep through what the person asked to be woken for. */
    <S> Option<A> answer(Match<S, A> match) {
        int seat = match.toAct().get();
        for (Vector<String> things : wakingFor) {
            S view = match.view(seat);
            if (match.game().window(view).isDefined()) {
                return Policy.passing(match.game(), things::contains).answer(view, seat);
            }
        }
        forNow = forNow.filter(action -> match.check(action).isEmpty());
        return forNow.orElse(() -> always.find(action -> match.check(action).isEmpty()));
    }
}
