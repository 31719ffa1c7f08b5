package io.github.broadside.core.json;

import io.github.broadside.core.text.Names;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.LinkedHashSet;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.Traversable;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads values back from their JSON form. The type asked for decides every class, never the file. In a record, an
 * option, a collection, a boolean or a nullable component may be left out; an unknown or repeated key is an error.
 */
public final class JsonReader {
    private static final JsonReader PLAIN = new JsonReader(Vector.empty(), LinkedHashMap.empty(), null)
            .reading(Json.class, json -> json)
            .reading(String.class, Json::text)
            .reading(Integer.class, Json::integer)
            .reading(Long.class, Json::longInteger)
            .reading(Double.class, Json::number)
            .reading(Boolean.class, Json::bool);

    private final Vector<Identified> known;
    private final Map<Class<?>, Function<Json, ?>> special;

    private final @Nullable Proofreader proofreader;

    private JsonReader(
            Vector<Identified> known, Map<Class<?>, Function<Json, ?>> special, @Nullable Proofreader proofreader) {
        this.proofreader = proofreader;
        this.known = known;
        this.special = special;
    }

    /** A reader that knows no ids. */
    public static JsonReader plain() {
        return PLAIN;
    }

    /** A reader that also knows these cards, skills and the like by their ids. They come before those known already. */
    public JsonReader knowing(Iterable<? extends Identified> more) {
        return new JsonReader(known.prependAll(more), special, proofreader);
    }

    /** A reader that falls back on these, after those known already: a game's own, behind a caller's. */
    public JsonReader alsoKnowing(Iterable<? extends Identified> more) {
        return new JsonReader(known.appendAll(more), special, proofreader);
    }

    /** The components of one type that it knows, in the order in which it looks among them. */
    public <T extends Identified> Vector<T> known(Class<T> type) {
        return known.filter(type::isInstance).map(type::cast);
    }

    /** A reader with its own way to read one type, wherever that occurs. */
    public <T> JsonReader reading(Class<T> type, Function<Json, ? extends T> reader) {
        return new JsonReader(known, special.put(type, reader), proofreader);
    }

    /** Reads a value of this type. */
    public <T> T read(Json json, Class<T> type) {
        return type.cast(value(json, type));
    }

    /** For a type that reads itself: a fault that it could read on past. It is thrown, unless every fault is being sought. */
    public void complain(Json json, String cause) {
        if (proofreader == null) {
            throw json.error(cause);
        }
        proofreader.note(json, cause);
    }

    JsonReader proofreadBy(Proofreader other) {
        return new JsonReader(known, special, other);
    }

    /** All that an enum or a kind of component can be. */
    Vector<String> namesOf(Class<?> type) {
        return type.isEnum()
                ? Vector.of(type.getEnumConstants()).map(constant -> Kinds.of((Enum<?>) constant))
                : known.filter(type::isInstance).map(Identified::id);
    }

    Object value(Json json, Type type) {
        return proofreader == null ? exactly(json, type) : proofreader.value(json, type, tidy -> exactly(tidy, type));
    }

    private Object exactly(Json json, Type type) {
        if (type instanceof ParameterizedType generic) {
            return container(json, (Class<?>) generic.getRawType(), generic.getActualTypeArguments());
        }
        if (type instanceof Class<?> plain) {
            Class<?> boxed =
                    plain.isPrimitive() ? MethodType.methodType(plain).wrap().returnType() : plain;
            return json.reading(() -> single(json, boxed));
        }
        throw noForm(type);
    }

    private Object single(Json json, Class<?> type) {
        Option<Function<Json, ?>> own = special.get(type);
        if (own.isDefined()) {
            return own.get().apply(json);
        }
        if (JsonValue.class.isAssignableFrom(type)) {
            return Layout.factory(type, "fromJson", json, this);
        }
        if (type.isAnnotationPresent(AsText.class)) {
            return Layout.factory(type, "parse", json.text());
        }
        if (type.isEnum()) {
            return constant(json, Vector.of(type));
        }
        if (Identified.class.isAssignableFrom(type)) {
            return Names.choose("id", json.text(), known.filter(type::isInstance), Identified::id);
        }
        if (type.isRecord()) {
            return record(json, type);
        }
        if (type.isSealed()) {
            return member(json, type);
        }
        throw noForm(type);
    }

    private static Object constant(Json json, Vector<Class<?>> enums) {
        Vector<Enum<?>> constants =
                enums.flatMap(type -> Vector.of(type.getEnumConstants())).map(constant -> (Enum<?>) constant);
        return Names.choose("value", json.text(), constants, Kinds::of);
    }

    private Object member(Json json, Class<?> sealed) {
        Vector<Class<?>> members = members(sealed);
        if (members.size() == 1) {
            return single(json, members.head());
        }
        if (!json.isObject() && members.exists(Class::isEnum)) {
            return constant(json, members.filter(Class::isEnum));
        }
        Json kind = json.get("kind");
        Vector<Class<?>> named = members.filter(member -> !member.isEnum());
        return single(json, kind.reading(() -> Names.choose("kind", kind.text(), named, Kinds::of)));
    }

    static Vector<Class<?>> members(Class<?> type) {
        if (type.isEnum() || !type.isSealed()) {
            return Vector.of(type);
        }
        return Vector.of(type.getPermittedSubclasses())
                .flatMap(JsonReader::members)
                .distinct();
    }

    private Object record(Json json, Class<?> type) {
        Layout layout = Layout.of(type);
        Vector<String> keys = layout.parts().map(Layout.Part::key);
        if (type.isAnnotationPresent(Kind.class)) {
            keys = keys.append("kind");
            json.find("kind").forEach(kind -> Names.choose("kind", kind.text(), Vector.of(type), Kinds::of));
        }
        Json checked = json.allowing(keys.toJavaArray(String[]::new));
        @Nullable Object[] values = new Object[layout.parts().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = component(checked, layout.parts().get(i));
        }
        return layout.make(values);
    }

    private @Nullable Object component(Json record, Layout.Part part) {
        if (record.find(part.key()).isEmpty()) {
            if (part.nullable()) {
                return null;
            }
            if (part.type().equals(boolean.class)) {
                return false;
            }
            if (part.type() instanceof ParameterizedType) {
                return value(Json.NULL, part.type());
            }
        }
        return value(record.get(part.key()), part.type());
    }

    private Object container(Json json, Class<?> type, Type[] contents) {
        if (type == Option.class) {
            return json.isNull() ? Option.none() : Option.some(value(json, contents[0]));
        }
        if (Map.class.isAssignableFrom(type)) {
            return map(json.isNull() ? Json.object() : json, type, contents[0], contents[1]);
        }
        if (!Traversable.class.isAssignableFrom(type)) {
            throw noForm(type);
        }
        Vector<Object> items = json.isNull() ? Vector.empty() : json.items().map(item -> value(item, contents[0]));
        if (type.isAssignableFrom(Vector.class)) {
            return items;
        }
        if (Seq.class.isAssignableFrom(type)) {
            return type == Array.class ? Array.ofAll(items) : List.ofAll(items);
        }
        Traversable<Object> set = SortedSet.class.isAssignableFrom(type)
                ? TreeSet.ofAll(naturalOrder(), items)
                : LinkedHashSet.ofAll(items);
        if (set.size() < items.size()) {
            throw json.error("An item of this list is given twice");
        }
        return set;
    }

    private Object map(Json json, Class<?> type, Type keys, Type values) {
        Vector<Tuple2<Object, Object>> entries = Vector.ofAll(json.keys()).map(key -> {
            Json member = json.members.getOrDefault(key, Json.NULL);
            return Tuple.of(member.reading(() -> value(Json.of(key), keys)), value(member, values));
        });
        Map<Object, Object> map = SortedMap.class.isAssignableFrom(type)
                ? TreeMap.ofEntries(naturalOrder(), entries)
                : LinkedHashMap.ofEntries(entries);
        if (map.size() < entries.size()) {
            throw json.error("A key of this object is given twice");
        }
        return map;
    }

    /** The declared type is a sorted collection, so its items are comparable. */
    @SuppressWarnings("unchecked")
    private static Comparator<Object> naturalOrder() {
        return (one, other) -> ((Comparable<Object>) one).compareTo(other);
    }

    private static IllegalStateException noForm(Type type) {
        return new IllegalStateException(type.getTypeName() + " cannot be read from JSON");
    }
}
