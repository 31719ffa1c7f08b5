package io.github.broadside.core.form;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Fraction;
import io.vavr.Tuple;
import io.vavr.control.Option;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An answer that a {@link Dialogue} offers. */
public abstract sealed class Answer permits Offer, MenuDialogue.Item {
    Answer() {}

    /** The text that stands for it. */
    public abstract String value();

    /** It in words, for a person. */
    public abstract String label();

    /** Its number in the action space, which means the same in every state of a scenario. */
    public abstract int index();

    /** That number from the {@link Viewpoint} of the seat that is asked, by which a learner gives it. */
    public int turnedIndex() {
        return index();
    }

    /** The piece that it names, if any. */
    public Option<String> piece() {
        return Option.none();
    }

    /** The place in the picture that it names, if any. */
    public Option<Point> at() {
        return Option.none();
    }

    /** The exact chance that the action which it completes succeeds, where the game gives one. */
    public Option<Fraction> chance() {
        return Option.none();
    }

    /** For a client, with the place of each piece that is in the picture. A piece that is not is left unnamed. */
    public Json toJson(Function<String, Option<Point>> pieces) {
        Option<Point> drawn = piece().flatMap(pieces);
        Json json = Json.object().with("value", value()).with("label", label()).with("index", index());
        json = drawn.isEmpty() ? json : json.with("piece", piece());
        for (Point place : at().orElse(drawn)) {
            json = json.with("at", Free.Place.pair(place));
        }
        return chance().isEmpty() ? json : json.with("chance", chance());
    }

    private Tuple facts() {
        return Tuple.of(value(), label(), index(), piece(), at(), chance());
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Answer that && facts().equals(that.facts());
    }

    @Override
    public final int hashCode() {
        return value().hashCode();
    }

    @Override
    public String toString() {
        return label();
    }
}
