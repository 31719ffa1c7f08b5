package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * The {@linkplain Dial dials} of one piece, or of one part of the game such as the turn. From them come the corrections that a
 * host is offered at the terminal and in the browser.
 *
 * @param <S> the game's states
 */
public final class Dials<S> {
    /** The subject of what belongs to no piece. */
    public static final String GAME = "The game";

    private static final Vector<String> YES_OR_NO = Vector.of("yes", "no");

    private final String subject;
    private final Vector<Dial<S>> all;

    private Dials(String subject, Vector<Dial<S>> all) {
        this.subject = subject;
        this.all = all;
    }

    /** No dials yet, for a subject. That of a piece is its id in the picture, so that it can be picked by pointing. */
    public static <S> Dials<S> of(String subject) {
        return new Dials<>(subject, Vector.empty());
    }

    /** What they are about. */
    public String subject() {
        return subject;
    }

    /** The dials, in order. */
    public Seq<Dial<S>> all() {
        return all;
    }

    /** With a dial that takes any text that its setting can read. */
    public Dials<S> text(String name, String value, Function<String, Edit<S, ?>> setting) {
        return with(new Dial<>(name, value, Vector.empty(), Option.none(), setting));
    }

    /** With a whole number. */
    public Dials<S> number(String name, int value, Function<Integer, Edit<S, ?>> setting) {
        return text(
                name,
                Integer.toString(value),
                typed -> setting.apply(Json.of(typed).integer()));
    }

    /** With a heading, as a point of the compass or in degrees. */
    public Dials<S> heading(Angle value, Function<Angle, Edit<S, ?>> setting) {
        return text("heading", value.toString(), typed -> setting.apply(Angle.parse(typed)));
    }

    /** With something that is so or not. */
    public Dials<S> flag(String name, boolean value, Function<Boolean, Edit<S, ?>> setting) {
        return with(new Dial<>(
                name,
                value ? "yes" : "no",
                YES_OR_NO,
                Option.none(),
                typed -> setting.apply(Json.of(typed).bool())));
    }

    /** With one of some words, which its setting is given by its place among them. */
    public Dials<S> choice(String name, int value, Seq<String> choices, Function<Integer, Edit<S, ?>> setting) {
        return with(new Dial<>(
                name,
                choices.get(value),
                choices,
                Option.none(),
                typed -> setting.apply(choices.indexOf(Names.choose(name, typed, choices, same -> same)))));
    }

    /** With one of an enum's constants. */
    public <T extends Enum<T>> Dials<S> choice(String name, T value, Function<T, Edit<S, ?>> setting) {
        Vector<T> constants = Vector.of(value.getDeclaringClass().getEnumConstants());
        return choice(
                name, value.ordinal(), constants.map(Phrases::plain), place -> setting.apply(constants.get(place)));
    }

    /** With a place on the table, if the subject has one now. */
    public Dials<S> place(Option<Point> value, Function<Point, Edit<S, ?>> setting) {
        return place(value.map(Phrases::place).getOrElse(""), Phrases::place, typed -> setting.apply(point(typed)));
    }

    /** With a place that is written in the game's own way, such as a square, and the one that each point of the picture is in. */
    public Dials<S> place(String value, Function<Point, String> pointing, Function<String, Edit<S, ?>> setting) {
        return with(new Dial<>("place", value, Vector.empty(), Option.some(pointing), setting));
    }

    private Dials<S> with(Dial<S> dial) {
        return new Dials<>(subject, all.append(dial));
    }

    private static Point point(String typed) {
        String[] both = typed.split("\\s*[,\\s]\\s*", -1);
        if (both.length != 2) {
            throw new BadInputException("A place is written as 12,8.5, not " + Names.show(typed));
        }
        return Point.at(Json.of(both[0]).number(), Json.of(both[1]).number());
    }

    /** For a game that has none of its own: a dial for each value in a view's JSON. */
    static <S> Seq<Dials<S>> ofEveryValue(S view) {
        return leaves(Json.of(view), Leaf.ROOT)
                .groupBy(leaf -> leaf._1().owner())
                .toVector()
                .map(owned -> owned._2()
                        .foldLeft(
                                Dials.<S>of(owned._1().isEmpty() ? GAME : owned._1()),
                                (dials, leaf) -> dials.pointedAt(leaf._1(), leaf._2())));
    }

    private static Vector<Tuple2<Leaf, Json>> leaves(Json json, Leaf leaf) {
        if (json.isObject() && !ChangesInWords.isPoint(json)) {
            return json.keys().flatMap(key -> leaves(json.get(key), leaf.at(key, json.get(key))));
        }
        if (json.isArray()) {
            return json.items()
                    .zipWithIndex((item, place) -> leaves(item, leaf.at(place.toString(), item)))
                    .flatMap(found -> found);
        }
        return json.isNull() ? Vector.empty() : Vector.of(Tuple.of(leaf, json));
    }

    private Dials<S> pointedAt(Leaf leaf, Json value) {
        String name = all.exists(dial -> dial.name().equals(leaf.title(value))) ? leaf.pointer() : leaf.title(value);
        Function<Object, Edit<S, ?>> setting = other -> Edit.of(Json.object().with(leaf.pointer(), other));
        if (value.isObject()) {
            String place = Phrases.place(value.as(Point.class));
            return with(new Dial<>(
                    name, place, Vector.empty(), Option.some(Phrases::place), typed -> setting.apply(point(typed))));
        }
        return value.equals(Json.of(true)) || value.equals(Json.of(false))
                ? flag(name, value.bool(), setting::apply)
                : text(name, value.text(), setting::apply);
    }
}
