package io.github.broadside.bloodbowl.match;

import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** What is in progress. {@code pending} is a stack: the next procedure first, which is a question while play waits. */
public record UnderWay(
        @Nullable Turn turn,
        @Nullable Activation acting,
        @Nullable Blocking block,
        @Nullable Throwing throwing,
        List<Procedure> pending) {
    public static UnderWay startingWith(Procedure first) {
        return new UnderWay(null, null, null, null, List.of(first));
    }
}
