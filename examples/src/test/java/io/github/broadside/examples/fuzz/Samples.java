package io.github.broadside.examples.fuzz;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Match;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Clean material from every game. */
final class Samples {
    static final Vector<String> GAMES = Vector.of("musket", "fleet", "boats", "skirmish", "bloodbowl");

    /** Each game's default scenario, at several stages. */
    static final Vector<Match<?, ?>> MATCHES = GAMES.flatMap(name -> stages(Games.named(name)));

    static final String TEAM_OF_THE_API = """
            {"name": "Dust Devils", "roster": {"id": 7, "name": "Khemri"}, "ruleset": 77, "rerolls": 4, "treasury": 30000,
             "fanFactor": 6, "assistantCoaches": 2, "cheerleaders": 0, "apothecary": "No", "players": [
              {"number": 1, "status": 0, "name": "Ankh", "position": "Blitz-Ra", "record": {"spp": 33},
               "skills": ["Tackle", "+MA"], "injuries": "n,-av,m"}%s]}
            """.formatted(Vector.rangeClosed(2, 12)
            .map(number -> ", {\"number\": " + number + ", \"position\": \"Skeleton\"}")
            .mkString());

    private Samples() {}

    private static <S, A> Vector<Match<?, ?>> stages(GameBox<S, A> box) {
        Match<S, A> start = box.setUp(box.scenarios().head()).start(Dice.seeded(1));
        return Vector.of(0, 3, 20, 45, 70)
                .map(decisions -> after(start, decisions, box.game().heuristic()));
    }

    static <S, A> Match<S, A> after(Match<S, A> start, int decisions, Bot<S, A> bot) {
        Match<S, A> match = start;
        while (!match.isOver() && match.decisions() < decisions) {
            match = match.then(bot.choose(match.decision(1)));
        }
        return match;
    }

    /** A table's requests, once on keyed dice and once on real ones. */
    static <S, A> Vector<String> visits(Match<S, A> match) {
        String action = match.game().text(match.game().heuristic().choose(match.decision(1)));
        var dials = match.dials().last();
        var dial = dials.all().head();
        Json setting = Json.object()
                .with("subject", dials.subject())
                .with("dial", dial.name())
                .with("value", dial.value());
        Json asked = Json.object().with("seat", match.toAct().get()).with("decision", 0);
        Json answered = asked.with("chosen", Vector.of(action.split(" ", 2)[0]));
        String requests = Vector.of(
                        "state {\"since\": 0}",
                        "dice {\"decision\": 0, \"given\": 0, \"faces\": \"3\"}",
                        "options " + answered,
                        "ahead " + answered,
                        "glance " + answered,
                        "why " + answered.with("piece", dials.subject()),
                        "odds " + asked.with("action", action),
                        "hint " + asked,
                        "play " + asked.with("action", action),
                        "standing {\"seat\": 1, \"wakingFor\": [\"Rum\"]}",
                        "point "
                                + setting.without("value")
                                        .with("at", Json.object().with("x", 3).with("y", 4)),
                        "try " + Json.object().with("settings", Vector.of(setting)),
                        "correct "
                                + Json.object()
                                        .with("decision", 1)
                                        .with("settings", Vector.of(setting))
                                        .with("why", "a slip"),
                        "take-back {\"decision\": 2, \"to\": 0, \"why\": \"a slip\"}",
                        "concede {\"seat\": 0}")
                .mkString("\n");
        Json table = Json.object()
                .with("game", match.game().name())
                .with("rules", Json.object().with("round-cap", "20"));
        return Vector.of(false, true).map(real -> table.with("realDice", real) + "\n" + requests);
    }

    /** From the module's folder. */
    static String file(String name) {
        try {
            return Files.readString(Path.of(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String conversation(String game) {
        return """
                {"op":"new","game":"%s","seed":1,"rules":{}}
                {"op":"actions","match":1}
                {"op":"bot","match":1,"bot":"heuristic"}
                {"op":"play","match":1,"action":"end","seat":0,"decision":0}
                {"op":"view","match":1,"seat":0}
                {"op":"odds","match":1,"action":"end"}
                {"op":"fork","match":1,"seed":2,"seat":1}
                {"op":"save","match":2}
                {"op":"close","match":1,"id":7}
                """.formatted(game);
    }
}
