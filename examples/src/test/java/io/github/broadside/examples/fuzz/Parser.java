package io.github.broadside.examples.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Save;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Budget;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Notation;
import io.github.broadside.dice.NotationException;
import io.github.broadside.dice.OverBudgetException;
import io.github.broadside.examples.engine.Engine;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Each parser that takes text from outside. Reading may give its documented error, and must give no other. */
enum Parser {
    NOTATION {
        @Override
        void read(String text) {
            try {
                Notation notation = Notation.parse(text);
                long total = notation.roll(Dice.seeded(1));
                assertThat(total).isBetween(notation.least(), notation.most());
                assertThat(notation.odds(Budget.standard().withCases(2_000)).outcomes())
                        .contains(total);
            } catch (NotationException | OverBudgetException documented) {
                assertThat(documented).message().isNotBlank();
            }
        }

        @Override
        Seq<String> samples() {
            return Vector.of("2d6+1", "4D6kh3", "(d3-1)*d%", "5d6>=4", "2d4kl1 - 3");
        }
    },
    ACTION {
        @Override
        void read(String text) {
            Samples.MATCHES.forEach(match -> playIfLegal(match, text));
        }

        @Override
        Seq<String> samples() {
            return Samples.MATCHES.flatMap(Parser::someActions).distinct();
        }
    },
    SCENARIO {
        @Override
        void read(String text) {
            try {
                ScenarioFile file = ScenarioFile.of(Json.parse(text));
                playALittle(file.setUp(Games.named(file.game())).start(Dice.seeded(1)));
            } catch (BadInputException documented) {
                assertThat(documented).message().isNotBlank();
            }
        }

        @Override
        Seq<String> samples() {
            return Samples.GAMES.map(Samples::scenarioFile);
        }
    },
    SAVE {
        @Override
        void read(String text) {
            try {
                Save save = Save.parse(text);
                Save.of(save.load(Games.named(save.game()).game()).match());
            } catch (BadInputException documented) {
                assertThat(documented).message().isNotBlank();
            }
        }

        @Override
        Seq<String> samples() {
            return Samples.MATCHES
                    .filter(match -> match.decisions() < 10)
                    .map(match -> Save.of(match).toString());
        }
    },
    PROTOCOL {
        @Override
        void read(String text) {
            var engine = new Engine();
            // A request that names a file is left out, so that the fuzzer touches none; so is a search of any length.
            for (String line : text.lines().limit(12).filter(Parser::isHarmless).toList()) {
                Json reply = engine.reply(line);
                assertThat(reply.find("error").map(Json::text)).as("%s", reply).doesNotContain("internal-error");
            }
        }

        @Override
        Seq<String> samples() {
            return Samples.GAMES.map(Samples::conversation);
        }
    };

    abstract void read(String text);

    /** Clean inputs for a fuzzer to start from. */
    abstract Seq<String> samples();

    private static boolean isHarmless(String line) {
        String spelling = Names.key(line);
        return !spelling.contains("file") && !spelling.contains("mcts") && !line.contains("\\u");
    }

    private static <S, A> void playIfLegal(Match<S, A> match, String text) {
        for (A action : match.parse(text)) {
            assertThat(match.parse(match.game().text(action))).containsExactly(action);
            match.play(action).fold(Refusal::toJson, next -> Json.of(next.state()));
        }
    }

    private static <S, A> Seq<String> someActions(Match<S, A> match) {
        Dice dice = Dice.seeded(1);
        return Vector.fill(
                match.isOver() ? 0 : 8, () -> match.game().text(match.menu().pick(dice)));
    }

    private static <S, A> void playALittle(Match<S, A> start) {
        Save.of(Samples.after(start, 5, Bot.random()));
    }
}
