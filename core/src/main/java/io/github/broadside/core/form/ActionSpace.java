package io.github.broadside.core.form;

import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedSet;
import io.vavr.control.Option;
import java.util.BitSet;

/** Numbers every answer that a game's dialogue can offer: first all its words, and then a run for each {@link Indices}. */
final class ActionSpace<S> {
    private final Seq<String> words;
    private final SortedSet<String> keys;
    private final Seq<Indices<S, ?>> runs;

    ActionSpace(Seq<Slot<S, ?>> slots) {
        this.words = slots.flatMap(Slot::words).distinct();
        this.keys = words.map(Names::key).toSortedSet();
        this.runs = slots.<Indices<S, ?>>flatMap(Slot::indices).distinct();
    }

    int size(S state) {
        return start(state, runs.size());
    }

    private int start(S state, int run) {
        return runs.take(run).foldLeft(words.size(), (sum, earlier) -> sum + earlier.size(state));
    }

    boolean isWord(String text) {
        return keys.contains(Names.key(text));
    }

    /** The index of an answer, which is marked as taken. */
    <T> int take(S state, Slot<S, T> slot, Option<Free> bounds, T answer, BitSet taken) {
        for (Indices<S, ? super T> run : slot.indices()) {
            int start = start(state, runs.indexOf(run));
            int size = run.size(state);
            int wanted = run.numberOf(state, bounds, answer);
            for (int further = 0; further < size; further++) {
                int index = start + (wanted + further) % size;
                if (!taken.get(index)) {
                    taken.set(index);
                    return index;
                }
            }
            throw new IllegalStateException(
                    "There are over " + size + " answers, and so too few indices, for: " + slot.pattern());
        }
        return words.indexOf(slot.text(answer));
    }
}
