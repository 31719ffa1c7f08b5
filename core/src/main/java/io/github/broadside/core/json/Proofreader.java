package io.github.broadside.core.json;

import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.function.Function;

/**
 * Reads a value and, where {@link JsonReader} would stop at the first fault, names every one by its JSON pointer. A stand-in
 * takes the place of what cannot be read, so that the rest can still be checked.
 */
public final class Proofreader {
    /** Few records have more numbers, and each is one more try. */
    private static final int MOST_NUMBERS_TRIED = 12;

    /**
     * What came of reading.
     *
     * @param <T> the type that was read
     * @param faults a sentence for each
     * @param values the value itself if there is no fault. Otherwise the value with two different sets of stand-ins, so that
     *     what is wrong with both is no fault of theirs; or nothing, if there is something that none would do for.
     */
    public record Proof<T>(Vector<String> faults, Vector<T> values) {}

    private enum Beyond {
        MENDING
    }

    private final JsonReader strict;
    private final int variant;
    private Vector<String> faults = Vector.empty();
    private int beyondMending;

    private Proofreader(JsonReader strict, int variant) {
        this.strict = strict;
        this.variant = variant;
    }

    /** Reads a value, with the components of a reader and those that some other values hold. */
    public static <T> Proof<T> read(Json json, Class<T> type, JsonReader reader, Object holder) {
        JsonReader knowing = reader.knowing(Components.in(holder));
        Json pointed = pointed(json, "");
        var first = new Proofreader(knowing, 0);
        Vector<T> values = first.whole(pointed, type);
        return new Proof<>(
                first.faults.distinct(),
                first.faults.isEmpty() || values.isEmpty()
                        ? values
                        : values.appendAll(new Proofreader(knowing, 1).whole(pointed, type)));
    }

    private <T> Vector<T> whole(Json json, Class<T> type) {
        Object value = strict.proofreadBy(this).value(json, type);
        return beyondMending == 0 ? Vector.of(type.cast(value)) : Vector.empty();
    }

    /** A copy in which each value's origin is its pointer. */
    private static Json pointed(Json json, String pointer) {
        var origin = new Json.Origin(pointer, 0, "");
        if (json.isArray()) {
            return new Json(
                    json.items()
                            .zipWithIndex((item, place) -> pointed(item, pointer + "/" + place))
                            .toJavaList(),
                    origin);
        }
        if (!json.isObject()) {
            return new Json(json.type, json.scalar, origin);
        }
        var members = new LinkedHashMap<String, Json>();
        json.members.forEach((key, member) -> members.put(key, pointed(member, pointer + "/" + key)));
        return new Json(members, origin);
    }

    /** Reads one value in the usual way, which comes back here for each of its parts. */
    Object value(Json json, Type type, Function<Json, Object> usually) {
        int before = beyondMending;
        Json tidy =
                recordOf(json, type).map(record -> withItsKeys(json, record)).getOrElse(json);
        try {
            return usually.apply(tidy);
        } catch (RuntimeException e) {
            if (beyondMending > before) {
                return Beyond.MENDING;
            }
            note(json, json.isNull() ? "It is missing" : String.valueOf(e.getMessage()));
        }
        Option<Object> standIn = standIns(tidy, type)
                .iterator()
                .flatMap(other -> Try.of(() -> strict.value(other, type)))
                .headOption();
        beyondMending += standIn.isEmpty() ? 1 : 0;
        return standIn.getOrElse(Beyond.MENDING);
    }

    void note(Json json, String cause) {
        String bare = json.origin.source().isEmpty() ? cause : cause.replace(json.origin.prefix(), "");
        faults = faults.append(Names.printable(bare.startsWith("/") ? bare : json.origin.prefix() + bare));
    }

    /** The record that an object is to be read as, key by key, if there is one. */
    private static Option<Class<?>> recordOf(Json json, Type type) {
        if (!json.isObject() || !(type instanceof Class<?> wanted) || JsonValue.class.isAssignableFrom(wanted)) {
            return Option.none();
        }
        Vector<Class<?>> members = JsonReader.members(wanted);
        return members.find(member -> members.size() == 1
                        || (member.isAnnotationPresent(Kind.class)
                                && json.find("kind").contains(Json.of(Kinds.of(member)))))
                .filter(member ->
                        member.isRecord() && !JsonValue.class.isAssignableFrom(member) && !Layout.isText(member));
    }

    /** An object without its unknown keys, and with a null for each that is missing. */
    private Json withItsKeys(Json json, Class<?> type) {
        Vector<String> keys = Layout.of(type).parts().map(Layout.Part::key);
        var members = new LinkedHashMap<>(json.members);
        for (String key : json.keys()) {
            boolean isKind = Names.same(key, "kind") && type.isAnnotationPresent(Kind.class);
            if (!isKind && Names.find(key, keys, same -> same).isEmpty()) {
                note(
                        json,
                        String.valueOf(
                                BadInputException.unknown("key", key, keys).getMessage()));
                members.remove(key);
            }
        }
        for (String key : keys.filter(
                wanted -> Names.find(wanted, json.keys(), same -> same).isEmpty())) {
            members.put(key, pointed(Json.NULL, json.origin.source() + "/" + key));
        }
        return new Json(members, json.origin);
    }

    private Vector<Json> standIns(Json json, Type type) {
        Vector<String> names = type instanceof Class<?> plain ? strict.namesOf(plain) : Vector.empty();
        if (names.nonEmpty()) {
            return Vector.of(Json.of(variant == 0 ? names.head() : names.last()));
        }
        Vector<Json> oneNumberOff = numbersIn(json, "")
                .take(MOST_NUMBERS_TRIED)
                .map(pointer -> json.changedBy(Json.object().with(pointer, variant + 1)));
        return oneNumberOff.appendAll(
                Vector.of(Json.of(variant), Json.of(variant == 1), Json.of("1," + (variant + 1))));
    }

    private static Vector<String> numbersIn(Json json, String pointer) {
        if (json.isObject()) {
            return json.keys().flatMap(key -> numbersIn(json.get(key), pointer + "/" + key));
        }
        if (json.isArray()) {
            return json.items()
                    .zipWithIndex((item, place) -> numbersIn(item, pointer + "/" + place))
                    .flatMap(found -> found);
        }
        return json.type == Json.Sort.NUMBER ? Vector.of(pointer) : Vector.empty();
    }
}
