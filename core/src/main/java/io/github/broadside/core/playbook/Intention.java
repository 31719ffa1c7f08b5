package io.github.broadside.core.playbook;

import io.github.broadside.core.Decision;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * Something that a seat might set out to do, such as "blitz the carrier", which may take many decisions. A bot keeps nothing
 * from one decision to the next, so only the first action is played, and the rest has to be offered again.
 *
 * @param <S> the game's states
 * @param <A> the game's actions
 * @param name what it is, in a few words
 * @param first what to do now, which is legal
 * @param script how to go on
 */
public record Intention<S, A>(String name, A first, Script<S, A> script) {
    /**
     * How a seat goes on with an intention.
     *
     * @param <S> the game's states
     * @param <A> the game's actions
     */
    @FunctionalInterface
    public interface Script<S, A> {
        /**
         * What to do at one of the seat's later decisions, after so many of the intention's actions. With null, or an action
         * that is refused, the heuristic answers.
         */
        @Nullable
        A next(Decision<S, A> decision, int played);
    }

    /** One action, after which the heuristic takes over. */
    public static <S, A> Intention<S, A> of(String name, A action) {
        return new Intention<>(name, action, (decision, played) -> null);
    }

    /** What a script does from this decision on, unless it has nothing legal to start with. */
    public static <S, A> Option<Intention<S, A>> following(String name, Decision<S, A> decision, Script<S, A> script) {
        A first = script.next(decision, 0);
        return first == null || decision.check(first).isDefined()
                ? Option.none()
                : Option.some(new Intention<>(name, first, script));
    }
}
