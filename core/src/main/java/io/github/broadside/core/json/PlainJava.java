package io.github.broadside.core.json;

import io.github.broadside.core.json.Json.Origin;
import io.github.broadside.core.json.Json.Sort;
import io.github.broadside.core.text.BadInputException;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON as the maps, lists and scalars that every JSON library for the JVM reads and writes. */
final class PlainJava {
    private PlainJava() {}

    static @Nullable Object of(Json json) {
        return switch (json.type) {
            case OBJECT -> {
                Map<String, @Nullable Object> members = new LinkedHashMap<>();
                json.members.forEach((key, member) -> members.put(key, of(member)));
                yield members;
            }
            case ARRAY -> json.elements.stream().map(PlainJava::of).toList();
            case STRING -> json.scalar;
            case NUMBER -> number(json.scalar);
            case BOOLEAN -> json.bool();
            case NULL -> null;
        };
    }

    /** The narrowest type, as a parser would choose it. Only a double can be minus zero. */
    private static Number number(String digits) {
        if (digits.matches("0|-?[1-9]\\d{0,8}")) {
            return Integer.valueOf(digits);
        }
        if (digits.matches("-?[1-9]\\d*")) {
            return new BigInteger(digits);
        }
        return Double.valueOf(digits);
    }

    static Json toJson(@Nullable Object plain) {
        return toJson(plain, 1);
    }

    private static Json toJson(@Nullable Object plain, int depth) {
        if (depth > Json.MAX_DEPTH && (plain instanceof Map<?, ?> || plain instanceof List<?>)) {
            throw new BadInputException("The JSON is nested more than " + Json.MAX_DEPTH + " deep");
        }
        if (plain instanceof Map<?, ?> map) {
            Map<String, Json> members = new LinkedHashMap<>();
            map.forEach((key, member) -> members.put(key.toString(), toJson(member, depth + 1)));
            return new Json(members, Origin.NONE);
        }
        if (plain instanceof List<?> list) {
            return new Json(list.stream().map(item -> toJson(item, depth + 1)).toList(), Origin.NONE);
        }
        if (plain instanceof Double || plain instanceof Float) {
            return Json.of(((Number) plain).doubleValue());
        }
        return plain instanceof Number ? new Json(Sort.NUMBER, plain.toString(), Origin.NONE) : Json.of(plain);
    }
}
