package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.BadInputException;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * One thing about a position that a person can correct, such as a figure's place or a ship's masts.
 *
 * @param <S> the game's states
 */
public final class Dial<S> {
    private final String name;
    private final String value;
    private final Seq<String> choices;
    private final Option<Function<Point, String>> pointing;
    private final Function<String, Edit<S, ?>> setting;

    Dial(
            String name,
            String value,
            Seq<String> choices,
            Option<Function<Point, String>> pointing,
            Function<String, Edit<S, ?>> setting) {
        this.name = name;
        this.value = value;
        this.choices = choices;
        this.pointing = pointing;
        this.setting = setting;
    }

    /** What it is called, in lower case. */
    public String name() {
        return name;
    }

    /** How it stands, as a person would type it. */
    public String value() {
        return value;
    }

    /** All that it can be set to; none if it takes a number, a place or other text. */
    public Seq<String> choices() {
        return choices;
    }

    /** Whether it takes a place, which can be {@linkplain #valueAt pointed at}. */
    public boolean takesAPlace() {
        return pointing.isDefined();
    }

    /** The value that a point of the picture stands for, if it takes a place. */
    public Option<String> valueAt(Point point) {
        return pointing.map(reading -> reading.apply(point));
    }

    /** The edit that sets it. A value that it cannot take is a {@link BadInputException}. */
    public Edit<S, ?> to(String typed) {
        return Json.of(typed).reading(() -> setting.apply(typed.strip()));
    }
}
