package io.github.broadside.core.rules;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.Names;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * One option or replaceable figure of a game: its name, its usual value, and how its values are spelled.
 *
 * @param <T> its values, which have a JSON form
 */
public final class HouseRule<T> {
    private static final Vector<String> BOOLEANS = Vector.of("true", "false", "yes", "no");
    private static final Pattern MINUS = Pattern.compile("\\s*\\p{Pd}");

    private final String name;
    private final String about;
    private final Class<T> type;
    private final Vector<Tuple2<String, T>> named;
    private final Consumer<T> check;
    private final BiFunction<Json, JsonReader, T> figure;
    private final Option<T> former;
    private final boolean quiet;

    private HouseRule(String name, String about, Class<T> type, Vector<Tuple2<String, T>> named, Consumer<T> check) {
        this(name, about, type, named, check, (json, reader) -> reader.read(json, type), Option.none(), false);
    }

    private HouseRule(
            String name,
            String about,
            Class<T> type,
            Vector<Tuple2<String, T>> named,
            Consumer<T> check,
            BiFunction<Json, JsonReader, T> figure,
            Option<T> former,
            boolean quiet) {
        this.name = name;
        this.about = about;
        this.type = type;
        this.named = named;
        this.check = check;
        this.figure = figure;
        this.former = former;
        this.quiet = quiet;
    }

    /** A choice among the constants of an enum. */
    public static <E extends Enum<E>> HouseRule<E> choice(String name, String about, E usual) {
        Class<E> type = usual.getDeclaringClass();
        Vector<E> usualFirst = Vector.of(type.getEnumConstants()).remove(usual).prepend(usual);
        return new HouseRule<>(name, about, type, usualFirst.map(value -> Tuple.of(Kinds.of(value), value)), any -> {});
    }

    /** A rule that is {@code off} unless it is turned {@code on}. */
    public static HouseRule<Boolean> flag(String name, String about) {
        return data(name, about, Boolean.class, "off", false).or("on", true);
    }

    /** A whole number within limits. */
    public static HouseRule<Integer> number(String name, String about, int usual, int least, int most) {
        return new HouseRule<>(
                name, about, Integer.class, Vector.of(Tuple.of(Integer.toString(usual), usual)), value -> {
                    if (value < least || value > most) {
                        throw new IllegalArgumentException(
                                name + " is from " + least + " to " + most + ", not " + value);
                    }
                });
    }

    /** A whole number of a unit, within limits. It may be written as any length that comes to one, such as 2 ft. */
    public static HouseRule<Integer> length(String name, String about, Unit unit, int usual, int least, int most) {
        HouseRule<Integer> plain = number(name, about, usual, least, most);
        BiFunction<Json, JsonReader, Integer> inUnits = (json, reader) -> {
            double length = json.reading(() -> Length.parseCoordinate(json.text(), unit));
            if (length != (int) length) {
                throw json.error(name + " is a whole number of " + Kinds.of(unit) + " from " + least + " to " + most
                        + ", not " + Numbers.exact(length));
            }
            return (int) length;
        };
        return new HouseRule<>(name, about, Integer.class, plain.named, plain.check, inUnits, Option.none(), false);
    }

    /** The round cap that every game has. */
    public static HouseRule<Integer> roundCap(int usual) {
        return number("round-cap", "The game ends, capped, after this many rounds.", usual, 1, 1_000_000);
    }

    /** A table or other figures. The usual value has a name; any other can be given in code or in a scenario file. */
    public static <T> HouseRule<T> data(String name, String about, Class<T> type, String usualName, T usual) {
        return new HouseRule<>(name, about, type, Vector.of(Tuple.of(usualName, usual)), any -> {});
    }

    /** This rule with one more value that has a name. */
    public HouseRule<T> or(String valueName, T value) {
        return new HouseRule<>(
                name, about, type, named.append(Tuple.of(valueName, value)), check, figure, former, quiet);
    }

    /** This rule as an addition to a released game, whose earlier matches were all played with this value. */
    public HouseRule<T> formerly(T value) {
        return new HouseRule<>(name, about, type, named, check, figure, Option.some(value), quiet);
    }

    /** This rule as an addition that is left out of the JSON while it has its usual value, so that no fingerprint changes. */
    public HouseRule<T> unwrittenIfUsual() {
        return new HouseRule<>(name, about, type, named, check, figure, former, true);
    }

    boolean isWritten(Object value) {
        return !quiet || !usual().equals(value);
    }

    /** Its name, as in {@code --rule name=value}. */
    public String name() {
        return name;
    }

    /** A sentence on what it does. */
    public String about() {
        return about;
    }

    /** The values that have names, the usual one first. */
    public Vector<String> values() {
        return named.map(Tuple2::_1);
    }

    Option<T> former() {
        return former;
    }

    T usual() {
        return named.head()._2();
    }

    T checked(Object value) {
        T typed = type.cast(value);
        check.accept(typed);
        return typed;
    }

    Json write(Object value) {
        if (value instanceof Integer) {
            return Json.of(value);
        }
        return named.find(known -> known._2().equals(value))
                .map(known -> Json.of(known._1()))
                .getOrElse(() -> Json.of(value));
    }

    /** Names are matched without their hyphens, but figures are not: -2in is not 2in, and 1-0 is not 10. */
    private static boolean couldMean(String text, Tuple2<String, ?> known) {
        boolean ownSpelling =
                known._2() instanceof Integer && known._1().equals(known._2().toString());
        return !ownSpelling
                && MINUS.matcher(text).lookingAt() == MINUS.matcher(known._1()).lookingAt();
    }

    T read(Json json, JsonReader reader) {
        if (json.isObject() || json.isArray()) {
            return reader.read(json, type);
        }
        var byName = Names.find(json.text(), named.filter(known -> couldMean(json.text(), known)), Tuple2::_1);
        if (byName.isDefined()) {
            return byName.get()._2();
        }
        if (type == Boolean.class && BOOLEANS.contains(Names.key(json.text()))) {
            return reader.read(json, type);
        }
        boolean onlyByName = type.isEnum()
                || type == Boolean.class
                || Json.of(usual()).isObject()
                || Json.of(usual()).isArray();
        return onlyByName ? Names.choose(name, json.text(), named, Tuple2::_1)._2() : figure.apply(json, reader);
    }
}
