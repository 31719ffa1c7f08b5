package io.github.broadside.skirmish.cards;

import io.github.broadside.core.table.Point;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What a card is played on: some words, which are mostly names, and perhaps a place. */
public record Aim(Seq<String> words, Option<Point> place) {
    /** For a card that needs no target. */
    public static final Aim NONE = new Aim(Vector.empty(), Option.none());

    /** Keeps the words in one kind of sequence, whatever they came in. */
    public Aim {
        words = Vector.ofAll(words);
    }

    /** An aim of these words. */
    public static Aim on(String... words) {
        return new Aim(Vector.of(words), Option.none());
    }

    /** This aim with a place. */
    public Aim at(Point point) {
        return new Aim(words, Option.some(point));
    }
}
