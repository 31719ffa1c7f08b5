package io.github.broadside.core;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.LinkedHashMap;

/**
 * Something that a piece can do now, for a client to highlight.
 *
 * @param piece the piece's name, as in the picture; empty if the verb belongs to no piece
 * @param verb the verb, as in the action's text
 * @param targets the pieces, squares or choices that it can be aimed at
 * @param allowance how much of it is left, where it is measured
 */
public record Hint(String piece, String verb, Seq<String> targets, Option<Allowance> allowance) {
    /** So many centimetres, inches, squares, dice or the like. */
    public record Allowance(double amount, String unit) {}

    /** A verb with no targets or allowance. */
    public static Hint of(String piece, String verb) {
        return new Hint(piece, verb, Vector.empty(), Option.none());
    }

    /** One hint for each piece and verb, with all the targets that these hints give it, in the order first met. */
    public static Seq<Hint> merged(Iterable<Hint> hints) {
        var byPieceAndVerb = new LinkedHashMap<Hint, Hint>();
        for (Hint hint : hints) {
            byPieceAndVerb.merge(
                    of(hint.piece, hint.verb), hint, (first, more) -> first.at(first.targets.appendAll(more.targets)));
        }
        return Vector.ofAll(byPieceAndVerb.values()).map(hint -> hint.at(hint.targets.distinct()));
    }

    /** This hint with these targets. */
    public Hint at(Iterable<String> names) {
        return new Hint(piece, verb, Vector.ofAll(names), allowance);
    }

    /** This hint with an allowance. */
    public Hint upTo(double amount, String unit) {
        return new Hint(piece, verb, targets, Option.some(new Allowance(amount, unit)));
    }
}
