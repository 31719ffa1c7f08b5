package io.github.broadside.core;

import io.github.broadside.core.form.ActionJson;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonSchema;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.rules.RuleEvent;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The JSON Schema of what a game's clients send and are sent. */
public final class Schema {
    private static final String[] PARTS = {"action", "view", "event", "refusal"};
    private static final Vector<Class<?>> OF_EVERY_GAME = Vector.<Class<?>>of(
                    Rolled.class,
                    Drawn.class,
                    Conceded.class,
                    Stalled.class,
                    Corrected.class,
                    TakenBack.class,
                    RuleEvent.class)
            .appendAll(Vector.of(Refusals.class.getDeclaredClasses()).sortBy(Kinds::of));

    private Schema() {}

    /** In draft 2020-12. Under {@code $defs} it has {@code action}, {@code view}, {@code event} and {@code refusal}. */
    public static Json of(Game<?, ?> game) {
        var schema = new JsonSchema(PARTS);
        Seq<Class<?>> told = OF_EVERY_GAME
                .appendAll(game.eventsAndRefusals())
                .flatMap(JsonSchema::members)
                .filter(type -> type.isAnnotationPresent(Kind.class))
                .distinct();
        Json asText = having("text").with("additionalProperties", false);
        schema.define(
                "action",
                JsonSchema.anyOf(ActionJson.records(game).map(schema::of).append(asText)));
        schema.define("view", schema.of(game.stateType()));
        schema.define("event", worded("sentence", told.filter(Event.class::isAssignableFrom), schema));
        schema.define("refusal", worded("message", told.filter(Refusal.class::isAssignableFrom), schema));
        return Json.object()
                .with("$schema", "https://json-schema.org/draft/2020-12/schema")
                .with("title", game.name())
                .with("anyOf", Vector.of(PARTS).map(JsonSchema::reference))
                .with("$defs", schema.definitions());
    }

    /** A caller's own card, or an older release's story, may bring a kind that is not known. It still has its words. */
    private static Json worded(String words, Seq<Class<?>> types, JsonSchema schema) {
        Json unknown = Json.object()
                .with("not", Json.object().with("enum", types.map(Kinds::of).distinct()));
        Json other = Json.object().with("properties", Json.object().with("kind", unknown));
        return having("kind", words).with("anyOf", types.map(schema::of).append(other));
    }

    private static Json having(String... texts) {
        Json properties =
                Vector.of(texts).foldLeft(Json.object(), (json, key) -> json.with(key, JsonSchema.ofType("string")));
        return JsonSchema.ofType("object").with("properties", properties).with("required", Vector.of(texts));
    }
}
