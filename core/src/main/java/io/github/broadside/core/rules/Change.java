package io.github.broadside.core.rules;

import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Modifier;
import io.vavr.collection.SortedSet;
import java.util.function.Function;
import java.util.function.Predicate;

/** One thing that a caller's rule does to a part, whenever its condition holds. */
record Change<I, O>(Part<I, O> part, Predicate<I> when, Effect<I, O> effect) {
    sealed interface Effect<I, O> {}

    record Replace<I, O>(OwnRule.Replacement<I, O> replacement) implements Effect<I, O> {}

    record Wrap<I, O>(OwnRule.Wrapper<I, O> wrapper) implements Effect<I, O> {}

    record Modify<I, O>(Modifier modifier) implements Effect<I, O> {}

    /** This change for some pieces alone, which are given by the keys of their names. */
    Change<I, O> onlyFor(SortedSet<String> pieces) {
        Function<I, String> piece = part.piece();
        Predicate<I> theirs = input -> pieces.contains(Names.key(piece.apply(input)));
        return new Change<>(part, theirs.and(when), effect);
    }
}
