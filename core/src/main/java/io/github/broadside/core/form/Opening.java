package io.github.broadside.core.form;

import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A slot that may be filled next in a draft. Like the draft, it remembers what it has worked out. */
final class Opening<S, A, T> {
    /** The slot's own candidates, and the draft that each makes, once that has been asked for. */
    private record Candidates<S, A, T>(
            List<T> answers, @Nullable Draft<S, A>[] drafts) {}

    private final Draft<S, A> draft;
    private final Slot<S, T> slot;
    private final Stage<S, A> next;
    private @Nullable Candidates<S, A, T> candidates;
    private @Nullable Option<Free> bounds;

    Opening(Draft<S, A> draft, Slot<S, T> slot, Stage<S, A> next) {
        this.draft = draft;
        this.slot = slot;
        this.next = next;
    }

    Draft<S, A> draft() {
        return draft;
    }

    Slot<S, T> slot() {
        return slot;
    }

    /** Whether its answer ends the form. */
    boolean isLast() {
        return next.isLast();
    }

    List<T> candidates() {
        return found().answers;
    }

    @SuppressWarnings("unchecked") // The array holds only this opening's drafts.
    private Candidates<S, A, T> found() {
        Candidates<S, A, T> known = candidates;
        if (known == null) {
            List<T> answers = draft.isInPlay() ? slot.candidates(draft.view(), draft.filled()) : List.of();
            known = new Candidates<>(answers, (Draft<S, A>[]) new Draft<?, ?>[answers.size()]);
            candidates = known;
        }
        return known;
    }

    Draft<S, A> withCandidate(int place) {
        Candidates<S, A, T> known = found();
        Draft<S, A> made = known.drafts[place];
        if (made == null) {
            made = draft.at(next, draft.filled().and(slot, known.answers.get(place)), slot.isSure());
            known.drafts[place] = made;
        }
        return made;
    }

    Vector<Draft<S, A>> withEachCandidate() {
        return Vector.tabulate(candidates().size(), this::withCandidate);
    }

    Draft<S, A> with(T answer) {
        Candidates<S, A, T> known = candidates;
        int place = known == null ? -1 : known.answers.indexOf(answer);
        return place < 0 ? afresh(answer) : withCandidate(place);
    }

    private Draft<S, A> afresh(T answer) {
        return draft.at(next, draft.filled().and(slot, answer), false);
    }

    /** With an answer as a client typed it, unless this slot cannot read that. Nothing is taken on trust. */
    Option<Draft<S, A>> reading(String value) {
        return slot.reading(value).map(this::afresh);
    }

    /** With an answer that was offered, perhaps for another slot, unless this one takes no such answer. */
    Option<Draft<S, A>> taking(Filled.Entry<?> offered) {
        return slot.likeThis(offered).map(this::with);
    }

    Option<Free> bounds() {
        Option<Free> known = bounds;
        if (known == null) {
            known = draft.isInPlay() ? slot.bounds(draft.view(), draft.filled()) : Option.none();
            bounds = known;
        }
        return known;
    }
}
