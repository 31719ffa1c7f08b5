package io.github.broadside.bloodbowl.rules;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A table that never changes. It is read at every step, for which vavr's maps are too slow. */
final class Lookup<K, V> {
    private final Map<K, V> byKey = new LinkedHashMap<>();

    Lookup(Iterable<? extends V> values, Function<V, K> key) {
        values.forEach(value -> byKey.put(key.apply(value), value));
    }

    @Nullable
    V find(K key) {
        return byKey.get(key);
    }
}
