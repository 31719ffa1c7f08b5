package io.github.broadside.examples.print;

import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.NamedResolver;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.OverBudgetException;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The sheet of a game that is known only by its box. */
final class PlainSheet {
    private static final int MOST_ROWS = 12;

    private PlainSheet() {}

    static <S> Vector<Topic> of(GameBox<S, ?> box, S state) {
        S view = box.game().publicView(state);
        Json rules = state instanceof UnderHouseRules ruled ? ruled.rules().toJson() : Json.object();
        Topic game = Topic.of("The game")
                .says(box.game().scoreboard(view).goal())
                .says("Seats:", box.game().seats(view).mkString(", "))
                .says("Scenarios:", box.scenarios().take(MOST_ROWS).mkString(", "));
        Topic start = Vector.ofAll(box.game().describe(view).lines().limit(MOST_ROWS))
                .foldLeft(Topic.of("At the start"), Topic::says);
        Topic glossary = box.game()
                .glossary(view)
                .foldLeft(Topic.of("Glossary"), (topic, entry) -> topic.says(entry._1() + ".", entry._2()));
        Topic options = box.houseRules()
                .filter(any -> !(state instanceof UnderHouseRules))
                .foldLeft(
                        Topic.of("Options"),
                        (topic, rule) ->
                                topic.says(rule.name() + " = " + rule.values().mkString(" or ") + ".", rule.about()));
        return Vector.of(game, start)
                .appendAll(box.resolvers().map(resolver -> odds(resolver, rules)))
                .append(glossary)
                .append(options)
                .filter(topic -> topic.blocks().nonEmpty());
    }

    /** Its odds with each key at its usual value, or at the chosen one if it is a house rule. */
    private static Topic odds(NamedResolver resolver, Json rules) {
        Topic topic = Topic.of(resolver.name()).says(resolver.about());
        Seq<NamedResolver.Key> needed =
                resolver.keys().filter(key -> key.usual().isEmpty());
        if (needed.nonEmpty()) {
            return topic.says(
                    needed.map(key -> key.name() + " (" + key.about() + ")").mkString("It depends on ", ", ", "."));
        }
        Seq<String> own = rules.find("own")
                .toVector()
                .flatMap(Json::items)
                .filter(rule -> !rule.isObject())
                .map(Json::text);
        Seq<String> arguments = resolver.keys()
                .map(key -> key.name() + "="
                        + rules.find(key.name())
                                .map(value -> value.isObject() || value.isArray() ? value.toString() : value.text())
                                .getOrElse(
                                        own.contains(key.name())
                                                ? "on"
                                                : key.usual().get()));
        try {
            Odds<String> odds = resolver.with(arguments).odds();
            Vector<String> likeliest = odds.outcomes().sortBy(odds::of).takeRight(MOST_ROWS);
            return topic.table(
                    arguments.mkString(", "),
                    Vector.of(likeliest.size() < odds.outcomes().size() ? "Likeliest results" : "Result", "Chance"),
                    odds.outcomes()
                            .filter(likeliest::contains)
                            .map(outcome -> Vector.of(outcome, Wording.percent(odds.of(outcome)))));
        } catch (OverBudgetException e) {
            return topic.says("It has too many cases for exact odds.");
        }
    }
}
