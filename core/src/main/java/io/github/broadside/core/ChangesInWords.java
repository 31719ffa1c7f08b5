package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Vector;

/** How two states or views differ, for a person. It reads only their JSON, so it serves any game, and knows no more than they do. */
final class ChangesInWords {
    private static final int LONGEST_VALUE = 80;

    private ChangesInWords() {}

    static Vector<String> between(Json before, Json after) {
        return between(before, after, Leaf.ROOT);
    }

    private static Vector<String> between(Json before, Json after, Leaf leaf) {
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
            Vector<Json> now = after.items();
            return before.items()
                    .zipWithIndex((was, place) -> between(was, now.get(place), leaf.at(place.toString(), was)))
                    .flatMap(lines -> lines);
        }
        String what = (leaf.owner().isEmpty() ? "" : leaf.owner() + ": ") + leaf.title();
        String from = inWords(before);
        String to = inWords(after);
        boolean brief = from.length() <= LONGEST_VALUE && to.length() <= LONGEST_VALUE && !from.equals(to);
        return Vector.of(Names.printable(brief ? what + " " + to + ", not " + from : what + " changed"));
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
        return value.equals(Json.of(true)) ? "yes" : value.equals(Json.of(false)) ? "no" : value.text();
    }
}
