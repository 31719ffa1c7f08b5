package io.github.broadside.core;

import io.vavr.control.Option;
import java.util.function.Predicate;

/**
 * Standing answers to some decisions, such as "always use a re-roll" or "pass until my turn". A policy is kept outside
 * the state, and what it plays shows as ordinary actions.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 */
@FunctionalInterface
public interface Policy<S, A> {
    /** A policy that answers nothing. */
    static <S, A> Policy<S, A> none() {
        return (view, seat) -> Option.none();
    }

    /** A standing pass: it lets every {@link Window} go by, but those that are open to something that it wakes for. */
    static <S, A> Policy<S, A> passing(Game<S, A> game, Predicate<String> wakesFor) {
        return (view, seat) -> game.window(view)
                .filter(window -> !window.openTo().exists(wakesFor))
                .map(Window::pass);
    }

    /** The answer for the seat to act, given its view, or none to leave the decision to the player. */
    Option<A> answer(S view, int seat);

    /** This policy, and where it has no answer, another. */
    default Policy<S, A> or(Policy<S, A> other) {
        return (view, seat) -> answer(view, seat).orElse(() -> other.answer(view, seat));
    }

    /** This policy for one seat only. */
    default Policy<S, A> onlyFor(int owner) {
        return (view, seat) -> seat == owner ? answer(view, seat) : Option.none();
    }

    /** A bot that follows this policy, and is asked only where it has no answer. */
    default Bot<S, A> otherwise(Bot<S, A> bot) {
        return decision -> answer(decision.view(), decision.seat()).getOrElse(() -> bot.choose(decision));
    }
}
