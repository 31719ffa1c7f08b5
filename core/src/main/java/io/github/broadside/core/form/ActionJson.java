package io.github.broadside.core.form;

import io.github.broadside.core.Game;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Function;

/**
 * Actions as JSON objects. An action on forms that is a record with a {@link Kind} is written as any record is. Any other
 * is written as {@code {"text": ...}}, which is also read for every action.
 */
public final class ActionJson {
    private static final String TEXT = "text";

    private ActionJson() {}

    /** The classes of a game's actions that are written as records. */
    public static <A> Seq<Class<? extends A>> records(Game<?, A> game) {
        return game instanceof GameOnForms<?, A> formed
                ? formed.forms().types().filter(type -> type.isRecord() && type.isAnnotationPresent(Kind.class))
                : Vector.empty();
    }

    /** An action as an object. */
    public static <A> Json write(Game<?, A> game, A action) {
        return records(game).exists(type -> type.isInstance(action))
                ? Json.of(action)
                : Json.object().with(TEXT, game.text(action));
    }

    /** Reads an object or a text, or throws a {@link io.github.broadside.core.text.BadInputException}. */
    public static <A> A read(Game<?, A> game, Json json) {
        return readBy(game::parse, game, json);
    }

    /** The same, with a fault that is worded for the rules of a state. */
    public static <S, A> A read(Game<S, A> game, S state, Json json) {
        return readBy(text -> game.parse(text, state), game, json);
    }

    private static <A> A readBy(Function<String, A> parse, Game<?, A> game, Json json) {
        if (!json.isObject()) {
            return parse.apply(json.text());
        }
        if (json.find("kind").isEmpty()) {
            return parse.apply(json.allowing(TEXT).get(TEXT).text());
        }
        Class<? extends A> type =
                Names.choose("kind of action", json.get("kind").text(), records(game), Kinds::of);
        A action = JsonReader.plain().knowing(game.components()).read(json, type);
        // A save logs the text, so it is the action as that reads which must be played.
        return game.parse(game.text(action));
    }
}
