package io.github.broadside.core.form;

import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A slot that may be filled next in a draft. Like the draft, it remembers what it has worked out. */
final class Opening<S, A, T> {
    /** One of the slot's own candidates. The next, and the draft that it makes, are found when first asked for. */
    final class Candidate {
        final T answer;
        private final Iterator<? extends T> toCome;
        private @Nullable Candidate following;
        private @Nullable Draft<S, A> made;

        private Candidate(Iterator<? extends T> from) {
            this.answer = from.next();
            this.toCome = from;
        }

        synchronized @Nullable Candidate next() {
            if (following == null && toCome.hasNext()) {
                following = new Candidate(toCome);
            }
            return following;
        }

        Draft<S, A> draft() {
            Draft<S, A> known = made;
            if (known == null) {
                known = draft.at(next, draft.filled().and(slot, answer), slot.isSure());
                made = known;
            }
            return known;
        }
    }

    private final Draft<S, A> draft;
    private final Slot<S, T> slot;
    private final Stage<S, A> next;
    private @Nullable Option<Candidate> first;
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

    @Nullable
    Candidate firstCandidate() {
        Option<Candidate> known = first;
        if (known == null && draft.isInPlay()) {
            var all = slot.candidates(draft.view(), draft.filled()).iterator();
            known = all.hasNext() ? Option.some(new Candidate(all)) : Option.none();
            first = known;
        }
        return known == null ? null : known.getOrNull();
    }

    Vector<Draft<S, A>> withEachCandidate() {
        return Vector.ofAll(Stream.iterate(firstCandidate(), Objects::nonNull, Candidate::next)
                .map(Candidate::draft));
    }

    Draft<S, A> with(T answer) {
        for (Candidate known = first == null ? null : firstCandidate(); known != null; known = known.following) {
            if (known.answer.equals(answer)) {
                return known.draft();
            }
        }
        return afresh(answer);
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
