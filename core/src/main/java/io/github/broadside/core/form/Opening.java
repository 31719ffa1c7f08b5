package io.github.broadside.core.form;

import io.vavr.collection.Iterator;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A slot that may be filled next in a draft. Like the draft, it remembers what it has worked out. */
final class Opening<S, A, T> {
    private final Draft<S, A> draft;
    private final Slot<S, T> slot;
    private final Stage<S, A> next;
    /** The slot's own candidates so far, the draft that each makes once that is asked for, and those still to come. */
    private final List<T> candidates = new ArrayList<>();

    private final List<@Nullable Draft<S, A>> drafts = new ArrayList<>();
    private java.util.@Nullable Iterator<? extends T> toCome;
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

    /** The slot's own candidate at a place, counted from 0, or null past the last. They are asked for in order. */
    @Nullable
    T candidate(int place) {
        return draft.isInPlay() ? take(place) : null;
    }

    private synchronized @Nullable T take(int place) {
        if (place == candidates.size()) {
            toCome = toCome != null
                    ? toCome
                    : slot.candidates(draft.view(), draft.filled()).iterator();
            if (toCome.hasNext()) {
                candidates.add(toCome.next());
                drafts.add(null);
            }
        }
        return place < candidates.size() ? candidates.get(place) : null;
    }

    synchronized Draft<S, A> withCandidate(int place) {
        Draft<S, A> made = drafts.get(place);
        if (made == null) {
            made = draft.at(next, draft.filled().and(slot, candidates.get(place)), slot.isSure());
            drafts.set(place, made);
        }
        return made;
    }

    Vector<Draft<S, A>> withEachCandidate() {
        return Iterator.from(0)
                .takeWhile(place -> candidate(place) != null)
                .map(this::withCandidate)
                .toVector();
    }

    synchronized Draft<S, A> with(T answer) {
        int place = candidates.indexOf(answer);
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
