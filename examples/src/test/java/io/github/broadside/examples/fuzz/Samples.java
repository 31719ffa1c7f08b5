package io.github.broadside.examples.fuzz;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Match;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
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

    static String scenarioFile(String game) {
        try {
            return Files.readString(Path.of("scenarios", game + ".json"));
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
