package io.github.broadside.core.json;

import com.fasterxml.jackson.core.io.NumberOutput;
import io.github.broadside.core.json.Json.Origin;
import io.github.broadside.core.json.Json.Sort;
import io.github.broadside.dice.Fraction;
import io.vavr.collection.Traversable;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives values their JSON form. */
final class JsonWriter {
    private JsonWriter() {}

    static Json write(@Nullable Object value) {
        if (value == null) {
            return Json.NULL;
        }
        if (value instanceof Json json) {
            return json;
        }
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            return new Json(Sort.NUMBER, value.toString(), Origin.NONE);
        }
        if (value instanceof Double number) {
            return number(number);
        }
        if (value instanceof Boolean) {
            return new Json(Sort.BOOLEAN, value.toString(), Origin.NONE);
        }
        if (value instanceof Option<?> option) {
            return option.isEmpty() ? Json.NULL : write(option.get());
        }
        if (value instanceof JsonValue own) {
            return own.toJson();
        }
        String text = text(value);
        if (text != null) {
            return new Json(Sort.STRING, text, Origin.NONE);
        }
        if (value instanceof Record) {
            return record(value);
        }
        return collection(value);
    }

    private static @Nullable String text(Object value) {
        if (value instanceof Identified identified) {
            return identified.id();
        }
        if (value instanceof String || value instanceof Fraction || Layout.isText(value.getClass())) {
            return value.toString();
        }
        return value instanceof Enum<?> constant ? Kinds.of(constant) : null;
    }

    /** Jackson's own printer, because the JDK's changed between releases and a fingerprint must not. */
    private static Json number(double number) {
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException("JSON has no number " + number);
        }
        String text = NumberOutput.toString(number, true);
        return new Json(Sort.NUMBER, text.endsWith(".0") ? text.substring(0, text.length() - 2) : text, Origin.NONE);
    }

    private static Json record(Object record) {
        Map<String, Json> members = new LinkedHashMap<>();
        if (record.getClass().isAnnotationPresent(Kind.class)) {
            members.put("kind", write(Kinds.of(record.getClass())));
        }
        for (Layout.Part part : Layout.of(record.getClass()).parts()) {
            Json value = write(part.of(record));
            if (!value.isNull()) {
                members.put(part.key(), value);
            }
        }
        return new Json(members, Origin.NONE);
    }

    private static Json collection(Object value) {
        if (value instanceof io.vavr.collection.HashMap<?, ?> || value instanceof io.vavr.collection.HashSet<?>) {
            throw new IllegalStateException("A hashed collection has no fixed order; use a sorted or linked one");
        }
        if (value instanceof io.vavr.collection.Map<?, ?> map) {
            Map<String, Json> members = new LinkedHashMap<>();
            map.forEach((key, member) -> members.put(write(key).text(), write(member)));
            return new Json(members, Origin.NONE);
        }
        if (value instanceof Traversable<?> || value instanceof List<?>) {
            List<Json> elements = new ArrayList<>();
            ((Iterable<?>) value).forEach(element -> elements.add(write(element)));
            return new Json(elements, Origin.NONE);
        }
        throw new IllegalStateException(
                value.getClass().getName() + " has no JSON form: make it a record, or @AsText, or a JsonValue");
    }
}
