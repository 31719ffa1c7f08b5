package io.github.broadside.core.json;

import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import io.vavr.control.Try;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the cards, skills and the like that a value holds, so that its JSON can be read back with nothing else to hand. */
final class Components {
    private Components() {}

    static Vector<Identified> in(Object value) {
        var found = new ArrayList<Identified>();
        collect(value, List.empty(), found::add);
        return Vector.ofAll(found).distinct();
    }

    @SuppressWarnings("ReferenceEquality") // Only the very same object makes a cycle.
    private static void collect(@Nullable Object value, List<Object> holders, Consumer<Identified> found) {
        if (value instanceof Identified component) {
            found.accept(component);
        } else if (value != null && !holders.exists(holder -> holder == value)) {
            partsOf(value).forEach(part -> collect(part, holders.prepend(value), found));
        }
    }

    private static Iterable<?> partsOf(Object value) {
        if (value instanceof Iterable<?> items) {
            return items;
        }
        if (value instanceof Object[] items) {
            return Arrays.asList(items);
        }
        if (value instanceof Tuple entry) {
            return entry.toSeq();
        }
        // A function has no JSON form, whatever it has captured.
        return value.getClass().isSynthetic() ? Vector.empty() : fieldsOf(value, value.getClass());
    }

    private static Vector<Object> fieldsOf(Object value, @Nullable Class<?> type) {
        if (type == null || type.isEnum() || type.getName().startsWith("java.")) {
            return Vector.empty();
        }
        return Vector.of(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers())
                        && !field.getType().isPrimitive())
                .filter(Field::trySetAccessible)
                .map(field -> Try.of(() -> field.get(value)).get())
                .appendAll(fieldsOf(value, type.getSuperclass()));
    }
}
