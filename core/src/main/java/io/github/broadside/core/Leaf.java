package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Locale;

/**
 * A place in a state's JSON, with what a person would call it.
 *
 * @param owner the nearest thing round it that has a name, such as a figure, if there is one
 * @param keys those that lead to it from there
 */
record Leaf(String pointer, String owner, Vector<String> keys) {
    static final Leaf ROOT = new Leaf("", "", Vector.empty());

    /** The place under a key or an index, which holds this value. */
    Leaf at(String key, Json value) {
        String longer = pointer + "/" + key.replace("~", "~0").replace("/", "~1");
        Option<String> name = nameOf(value).filter(any -> owner.isEmpty() || isIndex(key));
        return name.isDefined()
                ? new Leaf(longer, name.get(), Vector.empty())
                : new Leaf(longer, owner, keys.append(key));
    }

    private static boolean isIndex(String key) {
        return key.matches("[0-9]+");
    }

    /** An object's name is its own, or that of one of its parts, such as its papers. */
    static Option<String> nameOf(Json value) {
        if (!value.isObject()) {
            return Option.none();
        }
        return value.keys()
                .map(value::get)
                .filter(Json::isObject)
                .prepend(value)
                .flatMap(part ->
                        part.find("name").orElse(() -> part.find("side").filter(side -> !isIndex(side.toString()))))
                .find(name -> !name.isObject() && !name.isArray())
                .map(Json::text);
    }

    /** Its last keys in words. A number or a list says less for itself than a word does, and gets two: "hold goods". */
    String title(Json value) {
        boolean vague = owner.isEmpty() || value.isArray() || value.toString().matches("-?[0-9].*");
        return keys.takeRight(vague || keys.lastOption().exists(Leaf::isIndex) ? 2 : 1)
                .map(key -> key.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT))
                .mkString(" ");
    }
}
