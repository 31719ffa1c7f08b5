package io.github.broadside.examples.replay;

import io.github.broadside.core.json.Json;
import io.vavr.collection.Vector;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Numbers values in the order in which they are first met, so that a page holds each of them once. */
final class Pool<T> {
    private final Map<T, Integer> numbers = new LinkedHashMap<>();

    int numberOf(T value) {
        return numbers.computeIfAbsent(value, any -> numbers.size());
    }

    Json json(Function<T, ?> form) {
        return Json.of(Vector.ofAll(numbers.keySet()).map(form));
    }
}
