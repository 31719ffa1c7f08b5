package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Map;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** How two states or views differ, for a person. It reads only their JSON, so it serves any game, and knows no more than they do. */
final class ChangesInWords {
    private static final int LONGEST_CHANGE = 160;

    private record Difference(String owner, String words) {}

    private ChangesInWords() {}

    /** A line for each piece that differs, and one for each other difference. */
    static Vector<String> between(Json before, Json after) {
        return between(before, after, Leaf.ROOT)
                .groupBy(Difference::owner)
                .toVector()
                .flatMap(owned -> owned._1().isEmpty()
                        ? owned._2().map(Difference::words).map(ChangesInWords::capitalised)
                        : Vector.of(owned._2().map(Difference::words).mkString(owned._1() + ": ", ", ", "")))
                .map(Names::printable);
    }

    private static Vector<Difference> between(Json before, Json after, Leaf leaf) {
        if (before.equals(after)) {
            return Vector.empty();
        }
        if (before.isObject() && after.isObject() && !isPoint(after)) {
            return before.keys().appendAll(after.keys()).distinct().flatMap(key -> {
                Json was = before.find(key).getOrElse(Json.NULL);
                return between(was, after.find(key).getOrElse(Json.NULL), leaf.at(key, was));
            });
        }
        if (hasObjects(before)
                && hasObjects(after)
                && before.items().size() == after.items().size()) {
            Vector<Json> now = inTheOrderOf(before.items(), after.items());
            return before.items()
                    .zipWithIndex((was, place) -> between(was, now.get(place), leaf.at(place.toString(), was)))
                    .flatMap(lines -> lines);
        }
        return Vector.of(new Difference(leaf.owner(), inWords(leaf.title(after), before, after)));
    }

    /** Pieces that have only changed places in their list are compared by name. */
    private static Vector<Json> inTheOrderOf(Vector<Json> before, Vector<Json> after) {
        Vector<String> names = before.flatMap(Leaf::nameOf).distinct();
        Map<Option<String>, Json> now = after.toLinkedMap(Leaf::nameOf, item -> item);
        Vector<Json> paired = names.flatMap(name -> now.get(Option.some(name)));
        return paired.size() == after.size() && !paired.equals(before) ? paired : after;
    }

    private static String inWords(String what, Json before, Json after) {
        if (after.equals(Json.of(true)) || after.equals(Json.of(false))) {
            return (after.bool() ? "now " : "no longer ") + what;
        }
        String how = before.isArray()
                        && after.isArray()
                        && before.items().size() != after.items().size()
                ? lacking("gains", after, before)
                        .appendAll(lacking("loses", before, after))
                        .mkString(" and ")
                : inWords(after) + " (was " + inWords(before) + ")";
        return what + " " + (how.length() > LONGEST_CHANGE ? "changed" : how);
    }

    /** The items that one list has and another lacks, if there are any. */
    private static Vector<String> lacking(String verb, Json list, Json other) {
        Vector<Json> more = other.items().foldLeft(list.items(), Vector::remove);
        return more.isEmpty()
                ? Vector.empty()
                : Vector.of(verb + " " + Phrases.list(more.map(ChangesInWords::inWords)));
    }

    private static String capitalised(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    static boolean isPoint(Json value) {
        return value.isObject() && value.keys().equals(Vector.of("x", "y"));
    }

    private static boolean hasObjects(Json value) {
        return value.isArray() && value.items().exists(Json::isObject);
    }

    private static String inWords(Json value) {
        if (isPoint(value)) {
            return Phrases.place(value.as(Point.class));
        }
        if (value.isObject()) {
            return Leaf.nameOf(value)
                    .getOrElse(() -> value.keys()
                            .map(key -> key + " " + inWords(value.get(key)))
                            .mkString("(", ", ", ")"));
        }
        if (value.isNull() || (value.isArray() && value.items().isEmpty())) {
            return "none";
        }
        if (value.isArray()) {
            return value.items().map(ChangesInWords::inWords).mkString("[", ", ", "]");
        }
        return value.text();
    }
}
