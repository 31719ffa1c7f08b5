package io.github.broadside.examples.engine;

import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.rules.HouseRule;
import io.vavr.collection.Seq;

/** What there is to play, as JSON, for the engine and the command line alike. */
public final class Catalogue {
    private Catalogue() {}

    /** With the keys {@code games} and {@code bots}. */
    public static Json of(Seq<GameBox<?, ?>> boxes) {
        return Json.object().with("games", boxes.map(Catalogue::entry)).with("bots", Bots.names());
    }

    private static Json entry(GameBox<?, ?> box) {
        return Json.object()
                .with("name", box.game().name())
                .with("title", box.title())
                .with("scenarios", box.scenarios())
                .with("rules", box.houseRules().toLinkedMap(HouseRule::name, HouseRule::values))
                .with(
                        "parts",
                        box.parts()
                                .map(part -> Json.object()
                                        .with("name", part.name())
                                        .with("sort", part.sort())
                                        .with("about", part.about())
                                        .with("facts", part.facts())))
                .with(
                        "resolvers",
                        box.resolvers()
                                .map(resolver -> Json.object()
                                        .with("name", resolver.name())
                                        .with("about", resolver.about())
                                        .with("keys", resolver.keys())));
    }
}
