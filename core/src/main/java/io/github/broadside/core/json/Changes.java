package io.github.broadside.core.json;

import com.fasterxml.jackson.core.JsonPointer;
import io.github.broadside.core.json.Json.Origin;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The difference between two values, as an object from JSON pointers to what is now there. Null removes a key. */
final class Changes {
    private Changes() {}

    static Json between(Json before, Json after) {
        Map<String, Json> changes = new LinkedHashMap<>();
        collect(before, after, JsonPointer.empty(), changes);
        return new Json(changes, Origin.NONE);
    }

    private static void collect(Json before, Json after, JsonPointer here, Map<String, Json> changes) {
        if (before.equals(after)) {
            return;
        }
        if (before.isObject() && after.isObject()) {
            for (String key : before.keys().appendAll(after.keys()).distinct()) {
                collect(member(before, key), member(after, key), here.appendProperty(key), changes);
            }
        } else if (before.isArray() && after.isArray() && before.elements.size() == after.elements.size()) {
            for (int index = 0; index < after.elements.size(); index++) {
                collect(before.elements.get(index), after.elements.get(index), here.appendIndex(index), changes);
            }
        } else {
            changes.put(here.toString(), after);
        }
    }

    private static Json member(Json object, String key) {
        return object.members.getOrDefault(key, Json.NULL);
    }

    static Json apply(Json before, Json changes) {
        Json after = before;
        for (String pointer : changes.keys()) {
            Json value = member(changes, pointer);
            Json soFar = after;
            after = value.reading(() -> set(soFar, pointer, value));
        }
        return after;
    }

    static Json set(Json whole, String pointer, Json value) {
        if (!pointer.isEmpty() && !pointer.startsWith("/")) {
            throw new BadInputException("A JSON pointer begins with \"/\"");
        }
        return set(whole, JsonPointer.compile(pointer), value);
    }

    private static Json set(Json whole, JsonPointer rest, Json value) {
        if (rest.matches()) {
            return value;
        }
        if (whole.isObject()) {
            String key = rest.getMatchingProperty();
            if (!whole.members.containsKey(key) && !rest.tail().matches()) {
                throw BadInputException.unknown("key", key, whole.members.keySet());
            }
            Map<String, Json> members = new LinkedHashMap<>(whole.members);
            members.put(key, set(member(whole, key), rest.tail(), value));
            members.remove(key, Json.NULL);
            return new Json(members, whole.origin);
        }
        if (whole.isArray()
                && rest.getMatchingProperty().equals("-")
                && rest.tail().matches()) {
            return new Json(whole.items().append(value).toJavaList(), whole.origin);
        }
        int index = rest.getMatchingIndex();
        if (index < 0 || index >= whole.elements.size()) {
            String where = whole.isArray()
                    ? "a list of " + whole.elements.size() + ", numbered from 0"
                    : Names.show(whole.toString());
            throw new BadInputException(
                    "There is no " + Names.show(rest.getMatchingProperty()) + " to change in " + where);
        }
        List<Json> elements = new ArrayList<>(whole.elements);
        elements.set(index, set(elements.get(index), rest.tail(), value));
        return new Json(elements, whole.origin);
    }
}
