package io.github.broadside.core;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** A match in the hands of bots, or of standing answers. */
record Autoplay<S, A>(Match<S, A> from) {
    Decision<S, A> decision(long botSeed) {
        from.halted().forEach(refusal -> {
            throw new RefusedException(refusal);
        });
        return Decision.in(from.game(), from.state(), botSeed, from.decisions(), this::newsFor);
    }

    private Seq<Event> newsFor(int seat) {
        int last = from.history().lastIndexWhere(move -> move.seat() == seat);
        return last < 0 ? from.eventsFor(seat) : from.eventsFor(seat, last);
    }

    Match<S, A> playOut(Vector<Bot<S, A>> seated, long botSeed) {
        Match<S, A> match = from;
        while (match.toAct().isDefined()) {
            Decision<S, A> decision = match.decision(botSeed);
            match = match.then(seated.get(decision.seat() % seated.size()).choose(decision));
        }
        return match;
    }

    Match<S, A> follow(Policy<S, A> policy) {
        Match<S, A> match = from;
        while (match.toAct().isDefined()) {
            int seat = match.toAct().get();
            Option<A> answer = policy.answer(match.view(seat), seat);
            if (answer.isEmpty()) {
                break;
            }
            match = match.then(answer.get());
        }
        return match;
    }
}
