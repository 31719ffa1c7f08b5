package io.github.broadside.core.form;

import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Every answer that a game's dialogue can offer: first all its words, and then a run for each {@link Indices}. */
final class ActionSpace<S> {
    private final Seq<String> words;
    private final Map<String, Integer> places = new LinkedHashMap<>();
    private final SortedSet<String> keys;
    private final List<Indices<? super S, ?>> runs;

    ActionSpace(Seq<Slot<S, ?>> slots) {
        this.words = slots.filter(slot -> slot.indices().isEmpty())
                .flatMap(Slot::words)
                .distinct();
        this.keys = slots.flatMap(Slot::words).map(Names::key).toSortedSet();
        this.runs =
                slots.<Indices<? super S, ?>>flatMap(Slot::indices).distinct().toJavaList();
        words.forEachWithIndex(places::put);
    }

    Seq<String> words() {
        return words;
    }

    int placeOf(String word) {
        return Objects.requireNonNull(places.get(word), word);
    }

    List<Indices<? super S, ?>> runs() {
        return runs;
    }

    boolean isWord(String text) {
        return keys.contains(Names.key(text));
    }
}
