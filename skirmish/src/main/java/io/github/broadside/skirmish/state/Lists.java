package io.github.broadside.skirmish.state;

import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** What every turn does to short lists. Vavr's own ways go through iterators and streams, which cost more than the rules. */
public final class Lists {
    private Lists() {}

    public static <T> boolean holds(Vector<T> list, T item) {
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i).equals(item)) {
                return true;
            }
        }
        return false;
    }

    public static <T> Vector<T> filtered(Vector<T> list, Predicate<T> wanted) {
        var kept = new ArrayList<T>();
        for (int i = 0; i < list.size(); i++) {
            T item = list.get(i);
            if (wanted.test(item)) {
                kept.add(item);
            }
        }
        if (kept.size() == list.size()) {
            return list;
        }
        return kept.isEmpty() ? Vector.empty() : Vector.ofAll(kept);
    }

    /** Least first; equals stay in their order. */
    public static <T> Vector<T> sortedBy(Vector<T> list, ToDoubleFunction<T> key) {
        return sorted(list, Comparator.comparingDouble(key));
    }

    public static <T> Vector<T> sorted(Vector<T> list, Comparator<T> order) {
        if (list.size() < 2) {
            return list;
        }
        var sorted = new ArrayList<T>(list.size());
        for (int i = 0; i < list.size(); i++) {
            sorted.add(list.get(i));
        }
        sorted.sort(order);
        return Vector.ofAll(sorted);
    }
}
