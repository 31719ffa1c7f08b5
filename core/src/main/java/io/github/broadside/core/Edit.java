package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Vector;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Changes to a position, to {@linkplain Setup#edited start from} or to {@linkplain Match#correct correct a match} by. Each game
 * has its own words for them, as in {@code Musket.edit().round(3).down("Abel", true)}. An edit is a value, and is checked only
 * when it is used.
 *
 * @param <S> the game's states
 * @param <E> the edit's own type
 */
public abstract class Edit<S, E extends Edit<S, E>> {
    /**
     * What an edit holds, for a game's own class to pass on.
     *
     * @param <S> the game's states
     */
    public static final class Steps<S> {
        final Vector<UnaryOperator<S>> typed;
        final Vector<Tuple2<String, Json>> pointed;

        private Steps(Vector<UnaryOperator<S>> typed, Vector<Tuple2<String, Json>> pointed) {
            this.typed = typed;
            this.pointed = pointed;
        }

        /** No change. */
        public static <S> Steps<S> none() {
            return new Steps<>(Vector.empty(), Vector.empty());
        }
    }

    private static final class Plain<S> extends Edit<S, Plain<S>> {
        Plain(Steps<S> steps) {
            super(steps, Plain::new);
        }
    }

    final Steps<S> steps;
    private final Function<Steps<S>, E> maker;

    /** An edit of these steps, with the constructor that makes a longer one. */
    protected Edit(Steps<S> steps, Function<Steps<S>, E> maker) {
        this.steps = steps;
        this.maker = maker;
    }

    /** An edit of any game's, as a function of its state. What that throws as an illegal argument is a fault. */
    public static <S> Edit<S, ?> of(UnaryOperator<S> change) {
        Edit<S, Plain<S>> none = new Plain<>(Steps.none());
        return none.then(change);
    }

    /** An edit of any game's, as an object from JSON pointers into the state to their new values. Null removes a key. */
    public static <S> Edit<S, ?> of(Json changes) {
        return new Plain<>(new Steps<S>(Vector.empty(), changes.keys().map(key -> Tuple.of(key, changes.get(key)))));
    }

    /** Also sets whatever a JSON pointer into the state leads to, such as a step under way. Pointers come after all else. */
    public final E set(String pointer, @Nullable Object value) {
        return maker.apply(new Steps<>(steps.typed, steps.pointed.append(Tuple.of(pointer, Json.of(value)))));
    }

    /** This edit and then another. */
    public final E and(Edit<S, ?> more) {
        return maker.apply(
                new Steps<>(steps.typed.appendAll(more.steps.typed), steps.pointed.appendAll(more.steps.pointed)));
    }

    /** With one more step. */
    protected final E then(UnaryOperator<S> change) {
        return maker.apply(new Steps<>(steps.typed.append(change), steps.pointed));
    }
}
