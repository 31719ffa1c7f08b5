package io.github.broadside.core.rules;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Request;
import io.vavr.Tuple;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * For a game: what can be told of a {@link Part}'s input without code. That is whose part it is, at whom it is aimed, and
 * the named facts on which a rule in a scenario file can set a condition.
 *
 * @param <I> the input
 */
public final class Facts<I> {
    /** A fact, and how to make a test of it from what a file asks for. */
    private record Fact<I>(String name, Function<Json, Test<I>> test) {}

    /** A condition, and the one way in which it is written down. */
    record Test<I>(Predicate<I> holds, Json written) {}

    private record Limits(Option<Double> atLeast, Option<Double> atMost) {}

    record Cast<I>(
            ToIntFunction<I> seat,
            Function<I, String> thrower,
            Option<Function<I, String>> who,
            Option<Function<I, String>> whom) {}

    final Cast<I> cast;
    private final Vector<Fact<I>> facts;

    private Facts(Cast<I> cast, Vector<Fact<I>> facts) {
        this.cast = cast;
        this.facts = facts;
    }

    /** No facts yet, of an input that is no piece's. */
    public static <I> Facts<I> none() {
        return new Facts<>(
                new Cast<>(input -> Request.NOBODY, input -> "", Option.none(), Option.none()), Vector.empty());
    }

    /** With the seat that throws for the part, and the piece whose part it is. */
    public Facts<I> by(ToIntFunction<I> seat, Function<I, String> who) {
        return new Facts<>(new Cast<>(seat, who, Option.some(who), cast.whom), facts);
    }

    /** With the seat that throws for a part that is no piece's, and the name of its side. */
    public Facts<I> thrownBy(ToIntFunction<I> seat, Function<I, String> side) {
        return new Facts<>(new Cast<>(seat, side, Option.none(), cast.whom), facts);
    }

    /** With the piece at which the part is aimed. */
    public Facts<I> at(Function<I, String> whom) {
        return new Facts<>(new Cast<>(cast.seat, cast.thrower, cast.who, Option.some(whom)), facts);
    }

    /** With a fact that is true or false. */
    public Facts<I> flag(String name, Predicate<I> fact) {
        return with(name, json -> new Test<>(json.bool() ? fact : fact.negate(), Json.of(json.bool())));
    }

    /** With a number, which a file gives exactly or by {@code atLeast} and {@code atMost}. */
    public Facts<I> number(String name, ToDoubleFunction<I> fact) {
        return with(name, json -> between(json, Json::number, fact));
    }

    /** With a length in the game's own unit, which a file gives as it does a number, in any unit. */
    public Facts<I> length(String name, Unit unit, ToDoubleFunction<I> fact) {
        return with(
                name,
                json -> between(json, limit -> Length.parse(limit.text(), unit).in(unit), fact));
    }

    /** With one of an enum's constants. A file gives one, or a list. */
    public <E extends Enum<E>> Facts<I> choice(String name, Class<E> type, Function<I, E> fact) {
        return with(name, json -> {
            Vector<E> wanted = oneOrMore(json)
                    .map(value -> Kinds.parse(name, value, type))
                    .distinct()
                    .sorted();
            return new Test<>(input -> wanted.contains(fact.apply(input)), Json.of(wanted));
        });
    }

    /** With the facts of something that the input always has, each under its name after a prefix. */
    public <J> Facts<I> of(String prefix, Function<I, J> thing, Facts<J> its) {
        return ofAny(prefix, input -> Option.some(thing.apply(input)), its);
    }

    /** The same for something that the input may lack, in which case no condition on it holds. */
    public <J> Facts<I> ofAny(String prefix, Function<I, Option<J>> thing, Facts<J> its) {
        return its.facts.foldLeft(
                this,
                (soFar, fact) -> soFar.with(prefix + fact.name, json -> {
                    Test<J> test = fact.test.apply(json);
                    return new Test<>(input -> thing.apply(input).exists(test.holds), test.written);
                }));
    }

    private Facts<I> with(String name, Function<Json, Test<I>> test) {
        return new Facts<>(cast, facts.append(new Fact<>(name, test)));
    }

    Seq<String> names() {
        return facts.map(Fact::name);
    }

    /** The condition that all that an object asks for is so. */
    Test<I> condition(Json when) {
        SortedMap<String, Test<I>> tests = when.keys()
                .toSortedMap(name -> when.get(name).reading(() -> {
                    Fact<I> fact = Names.choose("fact", name, facts, Fact::name);
                    return Tuple.of(fact.name, fact.test.apply(when.get(name)));
                }));
        when.allowing(names().toJavaArray(String[]::new));
        Seq<Test<I>> all = tests.values();
        return new Test<>(input -> all.forAll(test -> test.holds.test(input)), Json.of(tests.mapValues(Test::written)));
    }

    private static Vector<String> oneOrMore(Json json) {
        Vector<Json> values = json.isArray() ? json.items() : Vector.of(json);
        if (values.isEmpty()) {
            throw json.error("An empty list matches nothing");
        }
        return values.map(Json::text);
    }

    private static <I> Test<I> between(Json json, Function<Json, Double> reader, ToDoubleFunction<I> fact) {
        Json limits = json.isObject()
                ? json.allowing("atLeast", "atMost")
                : Json.object().with("atLeast", json).with("atMost", json);
        Option<Double> atLeast = limits.find("atLeast").map(reader);
        Option<Double> atMost = limits.find("atMost").map(reader);
        double least = atLeast.getOrElse(Double.NEGATIVE_INFINITY);
        double most = atMost.getOrElse(Double.POSITIVE_INFINITY);
        if (least > most) {
            throw json.error("Nothing is at least " + Numbers.exact(least) + " and at most " + Numbers.exact(most));
        }
        Predicate<I> holds = input -> {
            double value = fact.applyAsDouble(input);
            return Tolerance.atMost(least, value) && Tolerance.atMost(value, most);
        };
        return new Test<>(holds, Json.of(new Limits(atLeast, atMost)));
    }
}
