package io.github.broadside.core.json;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that remembers where it was read from, so that any fault in it can be reported with its file and line.
 * Reading is forgiving about how keys and numbers are spelled; every fault is a {@link BadInputException}.
 */
public final class Json {
    /** JSON's {@code null}. */
    public static final Json NULL = new Json(Sort.NULL, "null", Origin.NONE);

    /** The largest file, in bytes. */
    public static final int MAX_BYTES = 64 * 1024 * 1024;

    /** The deepest nesting. */
    public static final int MAX_DEPTH = 64;

    private static final int MOST_DIGITS = 400;

    enum Sort {
        OBJECT,
        ARRAY,
        STRING,
        NUMBER,
        BOOLEAN,
        NULL
    }

    /** A file, a line of it, and the nearest key. */
    record Origin(String source, int line, String key) {
        static final Origin NONE = new Origin("", 0, "");

        String prefix() {
            String place = line == 0 ? source : (source.isEmpty() ? "Line " : source + ", line ") + line;
            String under = key.isEmpty() ? "" : ", at " + Names.show(key);
            return place.isEmpty() ? "" : place + under + ": ";
        }
    }

    final Sort type;
    final String scalar;
    final List<Json> elements;
    final Map<String, Json> members;
    final Origin origin;

    private Json(Sort type, String scalar, List<Json> elements, Map<String, Json> members, Origin origin) {
        this.type = type;
        this.scalar = scalar;
        this.elements = elements;
        this.members = members;
        this.origin = origin;
    }

    Json(Sort type, String scalar, Origin origin) {
        this(type, scalar, List.of(), Map.of(), origin);
    }

    Json(List<Json> elements, Origin origin) {
        this(Sort.ARRAY, "", elements, Map.of(), origin);
    }

    Json(Map<String, Json> members, Origin origin) {
        this(Sort.OBJECT, "", List.of(), members, origin);
    }

    /**
     * The JSON form of a value: a number, string or boolean; an enum; a record, by its components; an ordered collection;
     * an option; or a type that is {@link AsText}, {@link Identified} or a {@link JsonValue}.
     */
    public static Json of(@Nullable Object value) {
        return JsonWriter.write(value);
    }

    /** JSON from what another library has parsed: Java's own maps, lists, strings, numbers, booleans and nulls. */
    @JsonCreator
    public static Json fromJava(@Nullable Object plain) {
        return PlainJava.toJson(plain);
    }

    /** This value as Java's own maps, lists, strings, numbers, booleans and nulls, for another library to write. */
    @com.fasterxml.jackson.annotation.JsonValue
    public @Nullable Object toJava() {
        return PlainJava.of(this);
    }

    /** An empty object, to be filled by {@link #with}. */
    public static Json object() {
        return new Json(Map.of(), Origin.NONE);
    }

    /** Reads JSON text. Comments and trailing commas are allowed. */
    public static Json parse(String text) {
        return JsonText.of(text).single();
    }

    /** Reads text that holds several values one after another. */
    public static Vector<Json> parseAll(String text) {
        return JsonText.of(text).all();
    }

    /** Reads a file in UTF-8 or UTF-16, with or without a byte-order mark. */
    public static Json read(Path file) {
        return JsonText.read(file).single();
    }

    /** Reads the bytes of such a file, as when it was uploaded. Its name is for errors. */
    public static Json read(byte[] bytes, String name) {
        return JsonText.of(bytes, name).single();
    }

    /** The bytes of a file, for one that may not be JSON. It has the same limit, and the same errors. */
    public static byte[] bytesOf(Path file) {
        return JsonText.bytesOf(file);
    }

    /** Reads a file that holds several values one after another, such as one a line. */
    public static Vector<Json> readAll(Path file) {
        return JsonText.read(file).all();
    }

    /**
     * The outermost keys of a file, to tell what it is without reading it all. Each has its value's text, which is empty
     * for a list or an object. A file that is damaged, or is not JSON, gives those that can be read, if any.
     */
    public static Json skim(Path file) {
        return JsonText.skim(file);
    }

    /** This object with a key set to the JSON form of a value. */
    public Json with(String key, @Nullable Object value) {
        Map<String, Json> more = new LinkedHashMap<>(requireObject());
        more.put(key, of(value));
        return new Json(more, origin);
    }

    /** This object without these keys, however they are spelled. */
    public Json without(String... keys) {
        Map<String, Json> fewer = new LinkedHashMap<>(requireObject());
        Set<String> unwanted = new LinkedHashSet<>();
        for (String key : keys) {
            unwanted.add(Names.key(key));
        }
        fewer.keySet().removeIf(key -> unwanted.contains(Names.key(key)));
        return new Json(fewer, origin);
    }

    /** What differs from an earlier value: an object from JSON pointers to what is now there, with null for a lost key. */
    public Json changesSince(Json earlier) {
        return Changes.between(earlier, this);
    }

    /** This value after some {@link #changesSince changes}. */
    public Json changedBy(Json changes) {
        return Changes.apply(this, changes);
    }

    /** This value with another at a JSON pointer. Null removes a key, and a pointer that ends in "/-" adds to a list. */
    public Json withAt(String pointer, Json value) {
        return Changes.set(this, pointer, value);
    }

    /** Whether this value has all that another has. Its objects may have more keys. */
    public boolean covers(Json other) {
        if (isObject() && other.isObject()) {
            return other.keys().forAll(key -> member(key).getOrElse(NULL).covers(other.get(key)));
        }
        return (isArray() && other.isArray()) ? items().corresponds(other.items(), Json::covers) : equals(other);
    }

    /** The keys of this object, as written. */
    public Vector<String> keys() {
        return Vector.ofAll(requireObject().keySet());
    }

    /** The value of a key, unless it is missing or null. */
    public Option<Json> find(String key) {
        return member(key).filter(value -> !value.isNull());
    }

    /** The value of a key that must be there. It may be {@link #NULL}. */
    public Json get(String key) {
        return member(key).getOrElseThrow(() -> error("The key " + Names.show(key) + " is missing"));
    }

    private Option<Json> member(String key) {
        Json exact = requireObject().get(key);
        return exact != null
                ? Option.some(exact)
                : Names.find(key, members.entrySet(), Map.Entry::getKey).map(Map.Entry::getValue);
    }

    /** This object, provided that it has no key but these and none twice. */
    public Json allowing(String... keys) {
        Vector<String> allowed = Vector.of(keys);
        Map<String, String> seen = new LinkedHashMap<>();
        requireObject().forEach((key, value) -> {
            String meant = value.reading(() -> Names.choose("key", key, allowed, name -> name));
            if (seen.put(meant, key) != null) {
                throw value.error("The key " + Names.show(meant) + " is given twice");
            }
        });
        return this;
    }

    /** The items of this list. */
    public Vector<Json> items() {
        if (type != Sort.ARRAY) {
            throw expected("a list in [ ]");
        }
        return Vector.ofAll(elements);
    }

    /** A string; a number or boolean gives its spelling. */
    public String text() {
        if (isObject() || isArray() || isNull()) {
            throw expected("text");
        }
        return scalar;
    }

    /** A finite number, in quotes or not. */
    public double number() {
        double number = decimal("a number").doubleValue();
        if (!Double.isFinite(number)) {
            throw expected("a smaller number");
        }
        return number == 0 && scalar.startsWith("-") ? -0.0 : number;
    }

    /** A whole number that fits a long, in quotes or not. */
    public long longInteger() {
        try {
            return decimal("a whole number").longValueExact();
        } catch (ArithmeticException e) {
            throw notWhole(19);
        }
    }

    /** A whole number, in quotes or not. */
    public int integer() {
        try {
            return decimal("a whole number").intValueExact();
        } catch (ArithmeticException e) {
            throw notWhole(9);
        }
    }

    /** The {@code version} of a file's format, provided that it is no newer than this release knows. */
    public int version(int newest) {
        int version = integer();
        if (version > newest) {
            throw error("This is format version " + version + ", but this release reads only up to " + newest
                    + "; use a newer Broadside");
        }
        if (version < 1) {
            throw error("Format versions start at 1, not " + version);
        }
        return version;
    }

    /** True or false, also spelled yes and no, or on and off. */
    public boolean bool() {
        return switch (type == Sort.BOOLEAN ? scalar : Names.key(scalar)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw expected("true or false");
        };
    }

    /** Reads this as a type that holds nothing {@link Identified}. */
    public <T> T as(Class<T> target) {
        return JsonReader.plain().read(this, target);
    }

    /** Whether this is an object. */
    public boolean isObject() {
        return type == Sort.OBJECT;
    }

    /** Whether this is a list. */
    public boolean isArray() {
        return type == Sort.ARRAY;
    }

    /** Whether this is null. */
    public boolean isNull() {
        return type == Sort.NULL;
    }

    /** An error that gives this value's file and line, and then the cause. */
    public BadInputException error(String cause) {
        return new BadInputException(origin.prefix() + cause);
    }

    /**
     * An error about this whole value, placed at the last text in it that the figures of the fault also hold: for a
     * refusal that names a piece, the line that names it. With no such text it is placed as {@link #error} would.
     */
    public BadInputException errorNear(Json figures, String cause) {
        Vector<Json> texts = texts();
        Option<Json> named = figures.without("kind", "message")
                .texts()
                .flatMap(figure -> texts.findLast(text -> Names.same(text.scalar, figure.scalar)))
                .headOption();
        return named.getOrElse(this).error(cause);
    }

    private Vector<Json> texts() {
        if (type == Sort.STRING) {
            return Vector.of(this);
        }
        return Vector.ofAll(elements).appendAll(members.values()).flatMap(Json::texts);
    }

    /** Runs a step that interprets this value, and puts the file and line on any bad argument that it reports. */
    public <T> T reading(Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            String cause = Names.printable(String.valueOf(e.getMessage()));
            boolean placed = cause.startsWith(origin.source.isEmpty() ? "Line " : origin.source + ", line ");
            throw new BadInputException(placed ? cause : origin.prefix() + cause, e);
        }
    }

    /** The text, indented for people. */
    public String pretty() {
        return JsonText.print(this, true);
    }

    /** The text of an object with a line for each key, and for each item of a list directly under one. */
    public String outline() {
        return Vector.ofAll(requireObject().entrySet())
                .map(member ->
                        " " + of(member.getKey()) + ": " + member.getValue().anItemALine())
                .mkString("{\n", ",\n", "\n}");
    }

    private String anItemALine() {
        return elements.isEmpty() ? toString() : items().mkString("[\n  ", ",\n  ", "\n ]");
    }

    private BigDecimal decimal(String what) {
        if ((type != Sort.NUMBER && type != Sort.STRING) || scalar.length() > MOST_DIGITS) {
            throw expected(what);
        }
        try {
            BigDecimal decimal = new BigDecimal(type == Sort.NUMBER ? scalar : Names.tidy(scalar));
            if (decimal.scale() > MOST_DIGITS || decimal.scale() < -MOST_DIGITS) {
                throw expected(what);
            }
            return decimal;
        } catch (NumberFormatException e) {
            throw expected(what);
        }
    }

    private BadInputException notWhole(int digits) {
        boolean fraction = decimal("a whole number").stripTrailingZeros().scale() > 0;
        return expected(fraction ? "a whole number" : "a whole number of at most " + digits + " digits");
    }

    private Map<String, Json> requireObject() {
        if (type != Sort.OBJECT) {
            throw expected("an object in { }");
        }
        return members;
    }

    private BadInputException expected(String what) {
        String found = switch (type) {
            case OBJECT -> "an object";
            case ARRAY -> "a list";
            default -> Names.show(scalar);
        };
        return error("Expected " + what + ", but found " + found);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Json that
                && type == that.type
                && scalar.equals(that.scalar)
                && elements.equals(that.elements)
                && members.equals(that.members);
    }

    @Override
    public int hashCode() {
        return Objects.hash(scalar, elements, members);
    }

    /** The text, on one line. */
    @Override
    public String toString() {
        return JsonText.print(this, false);
    }
}
