package io.github.broadside.examples.replay;

import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a list of numbers in terms of the list before it. A number from 0 up stands for itself; a negative one, -1 for
 * the first place, says where a run starts in the earlier list, and the next says how long it is.
 */
final class Difference {
    private Difference() {}

    static Vector<Integer> between(List<Integer> before, List<Integer> after) {
        Map<Integer, Integer> places = new LinkedHashMap<>();
        for (int place = 0; place < before.size(); place++) {
            places.putIfAbsent(before.get(place), place);
        }
        List<Integer> written = new ArrayList<>();
        int at = 0;
        while (at < after.size()) {
            int start = places.getOrDefault(after.get(at), before.size());
            int run = 0;
            while (start + run < before.size()
                    && at + run < after.size()
                    && before.get(start + run).equals(after.get(at + run))) {
                run++;
            }
            written.addAll(run > 1 ? List.of(-1 - start, run) : List.of(after.get(at)));
            at += Math.max(1, run);
        }
        return Vector.ofAll(written);
    }
}
