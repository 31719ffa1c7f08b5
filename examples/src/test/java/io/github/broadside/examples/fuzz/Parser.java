package io.github.broadside.examples.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewFile;
import io.github.broadside.bloodbowl.crew.TeamFile;
import io.github.broadside.bloodbowl.league.LeagueFile;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Save;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Budget;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.dice.Notation;
import io.github.broadside.dice.NotationException;
import io.github.broadside.dice.Odds;
import io.github.broadside.dice.OverBudgetException;
import io.github.broadside.examples.engine.Engine;
import io.github.broadside.examples.serve.Visit;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Each parser that takes text from outside. Reading may give its documented error, and must give no other. */
enum Parser {
    NOTATION {
        @Override
        void read(String text) {
            Notation notation;
            try {
                notation = Notation.parse(text);
            } catch (NotationException documented) {
                assertThat(documented).message().isNotBlank();
                return;
            }
            long total = notation.roll(Dice.seeded(1));
            assertThat(total).isBetween(notation.least(), notation.most());
            assertThat(Notation.parse(notation.toString())
                            .withFaces()
                            .roll(Dice.seeded(1))
                            .total())
                    .isEqualTo(total);
            try {
                Odds<Long> odds = notation.odds(Budget.standard().withCases(2_000));
                if (odds.unresolved().equals(Fraction.ZERO)) {
                    assertThat(odds.outcomes()).contains(total);
                }
                assertThat(odds.outcomes()).allMatch(each -> each >= notation.least() && each <= notation.most());
            } catch (OverBudgetException documented) {
                assertThat(documented).message().isNotBlank();
            }
        }

        @Override
        Seq<String> samples() {
            return Vector.of(
                    "2d6+1",
                    "4D6kh3",
                    "(d3-1)*d%",
                    "5d6>=4",
                    "2d4kl1 - 3",
                    "2 × D6 − 1",
                    "4+",
                    "3d6 5+ + 2d8>=4",
                    "1d20+3≥15 # to hit",
                    "2d66k1+d(66)",
                    "5d6ro<=2dl1dh1",
                    "4d6r1d1",
                    "2d6!>=5",
                    "3d10!!kh2 8+",
                    "4dF x 10 [luck]",
                    "3d6min2max5",
                    "max(1,ceil(d6/2),abs(d4-d4))",
                    "{d6,round(d8/3)}kl1");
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
            return Samples.GAMES.map(game -> Samples.file("scenarios/" + game + ".json"));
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
    /** A game's name, and then a state. */
    POSITION {
        @Override
        void read(String text) {
            String[] words = text.split(" ", 2);
            try {
                Setup.read(Games.untyped(words[0]).game(), Json.parse(words[words.length - 1]))
                        .tryStart(Dice.seeded(1))
                        .peek(Parser::playALittle)
                        .peekLeft(refusal -> assertThat(refusal.message()).doesNotContain("Exception"));
            } catch (BadInputException documented) {
                assertThat(documented).message().isNotBlank();
            }
        }

        @Override
        Seq<String> samples() {
            return Samples.MATCHES.map(match -> match.game().name() + " " + Json.of(match.state()));
        }
    },

    TEAM {
        @Override
        void read(String text) {
            Crew crew;
            try {
                crew = TeamFile.of(text).read().crew();
            } catch (BadInputException documented) {
                assertThat(documented).message().isNotBlank();
                return;
            }
            assertThat(CrewFile.parse(CrewFile.text(crew))).isEqualTo(crew);
            BloodBowl.game().home(any -> crew).tryStart(Dice.seeded(1)).forEach(Parser::playALittle);
        }

        @Override
        Seq<String> samples() {
            Seq<String> others =
                    Vector.of("league/gnashers.json", "league/millers.xml").map(Samples::file);
            return others.appendAll(others.map(
                            text -> CrewFile.text(TeamFile.of(text).read().crew())))
                    .append(Samples.TEAM_OF_THE_API);
        }
    },

    LEAGUE {
        @Override
        void read(String text) throws IOException {
            Path file = Files.writeString(Files.createTempFile("broadside-league", ".json"), text);
            try {
                LeagueFile.text(LeagueFile.read(file));
            } catch (BadInputException documented) {
                assertThat(documented).message().isNotBlank();
            } finally {
                Files.delete(file);
            }
        }

        @Override
        Seq<String> samples() {
            return Vector.of("classic", "every-key")
                    .map(name -> Samples.file("src/test/resources/leagues/version-1/" + name + ".json"));
        }
    },

    /** What the browser table is asked. */
    REQUEST {
        @Override
        void read(String text) throws IOException, InterruptedException {
            Visit.pay(Vector.ofAll(text.lines().limit(16)));
        }

        @Override
        Seq<String> samples() {
            return Samples.MATCHES.filter(match -> match.decisions() == 0).flatMap(Samples::visits);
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

    abstract void read(String text) throws IOException, InterruptedException;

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
