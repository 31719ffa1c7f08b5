package io.github.broadside.core.form;

import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;

/** A point that the filling in of a form can reach, with the slots that lead on from it. These are worked out once. */
final class Stage<S, A> {
    /** A slot, and where filling it leads. */
    record Way<S, A>(Slot<S, ?> slot, Stage<S, A> to) {}

    private final ActionKind<S, A, ?> kind;
    private final java.util.List<Way<S, A>> ways = new ArrayList<>();
    private final boolean complete;

    /** A list leads back to a stage that is known already, so there are only so many. */
    private Stage(ActionKind<S, A, ?> kind, List<Part<S, ?>> rest, Map<List<Part<S, ?>>, Stage<S, A>> known) {
        this.kind = kind;
        known.put(rest, this);
        this.complete = Part.begin(rest, List.empty(), (slot, after) -> {
            Stage<S, A> to = known.get(after);
            ways.add(new Way<>(slot, to == null ? new Stage<>(kind, after, known) : to));
        });
    }

    static <S, A> Stage<S, A> first(ActionKind<S, A, ?> kind) {
        return new Stage<>(kind, List.ofAll(kind.form().asked()), new LinkedHashMap<>());
    }

    ActionKind<S, A, ?> kind() {
        return kind;
    }

    java.util.List<Way<S, A>> ways() {
        return ways;
    }

    /** Whether no more need be said. */
    boolean isComplete() {
        return complete;
    }

    /** Whether no more can be said. */
    boolean isLast() {
        return ways.isEmpty();
    }
}
