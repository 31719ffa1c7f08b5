package io.github.broadside.core.form;

import io.github.broadside.core.text.Names;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The answers that have been given to a form, in order. Its action is made from them. */
public final class Filled {
    static final Filled NONE = new Filled(List.empty());

    /** One answer, with the slot that it fills. */
    record Entry<T>(Slot<?, T> slot, T value) {
        boolean isLike(Entry<?> other) {
            return (slot.isPiece() && other.slot.isPiece())
                    ? Names.same(value.toString(), other.value.toString())
                    : key().equals(other.key());
        }

        /** Two answers that would be written alike have equal keys. */
        Object key() {
            return slot.keyOf(value);
        }

        String text() {
            return slot.text(value);
        }
    }

    private final List<Entry<?>> newestFirst;

    private Filled(List<Entry<?>> newestFirst) {
        this.newestFirst = newestFirst;
    }

    <T> Filled and(Slot<?, T> slot, T value) {
        return new Filled(newestFirst.prepend(new Entry<>(slot, value)));
    }

    boolean isEmpty() {
        return newestFirst.isEmpty();
    }

    Entry<?> last() {
        return newestFirst.head();
    }

    /** The latest answer in a slot, which must have one. */
    public <T> T get(Slot<?, T> slot) {
        return find(slot).getOrElseThrow(() -> new IllegalStateException("Nothing was said for " + slot.pattern()));
    }

    /** The latest answer in a slot, if it has one. */
    public <T> Option<T> find(Slot<?, T> slot) {
        for (List<Entry<?>> rest = newestFirst; !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().slot.isSame(slot)) {
                return Option.some(slot.own(rest.head().value));
            }
        }
        return Option.none();
    }

    /** Every answer in a slot. */
    public <T> Seq<T> all(Slot<?, T> slot) {
        return all(slot, slot);
    }

    /** Every answer in either of two slots. */
    public <T> Seq<T> all(Slot<?, ? extends T> one, Slot<?, ? extends T> other) {
        List<T> found = List.empty();
        for (List<Entry<?>> rest = newestFirst; !rest.isEmpty(); rest = rest.tail()) {
            Entry<?> entry = rest.head();
            if (entry.slot.isSame(one) || entry.slot.isSame(other)) {
                found = found.prepend((entry.slot.isSame(one) ? one : other).own(entry.value));
            }
        }
        return found;
    }

    /** The answers in groups, each of which ends with one in this slot. What follows the last is left out. */
    public Vector<Filled> groupsEndingIn(Slot<?, ?> slot) {
        Vector<Filled> groups = Vector.empty();
        List<Entry<?>> group = List.empty();
        for (Entry<?> entry : newestFirst.reverse()) {
            group = group.prepend(entry);
            if (entry.slot.isSame(slot)) {
                groups = groups.append(new Filled(group));
                group = List.empty();
            }
        }
        return groups;
    }

    /** Whether a verb, a cue or a flag was said. */
    public boolean said(String word) {
        return newestFirst.exists(entry -> entry.slot.isWord() && entry.value.equals(word));
    }
}
