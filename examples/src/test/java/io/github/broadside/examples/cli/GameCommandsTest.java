package io.github.broadside.examples.cli;

import static io.github.broadside.examples.Ran.command;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Save;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.HoardBox;
import io.github.broadside.examples.Launch;
import io.github.broadside.examples.Ran;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCommandsTest {
    private static final String GEM = "ruby|opal|jade";

    private Path save;

    @BeforeEach
    void chooseFile(@TempDir Path folder) {
        save = folder.resolve("a save.json");
    }

    @Test
    void gamesListsScenariosRulesBotsAndResolvers() {
        Vector<Json> games = command("games --json").json().get("games").items();
        Json musket =
                games.find(game -> game.get("name").text().equals("musket")).get();

        assertThat(games.map(game -> game.get("name").text())).contains("fleet", "hoard");
        assertThat(musket.get("scenarios").items().map(Json::text)).startsWith("open-field");
        assertThat(musket.get("rules").get("effect-table").items().map(Json::text))
                .containsExactly("d6", "d10");
        assertThat(command("games").text()).contains("farmstead", "d6 | d10", "musket.shot distance=", "human");
        assertThat(command("games musket").text()).contains("cover:").doesNotContain("fleet");
    }

    @Test
    void helpGoesToStandardOutput() {
        assertThat(command("--help").text()).contains("simulate", "engine");
        assertThat(command("help resume").text())
                .isEqualTo(command("resume -h").text())
                .contains("--stop-after");
    }

    @Test
    void playGivesWhatTheLibraryGivesForThatSeed() {
        var match = new HoardBox().setUp("plain").start(Dice.seeded(7)).playOut(Vector.of(Bot.random()), 7);

        Json played = command("play hoard --seed 7 --bots random --json").json();

        assertThat(played.without("seats"))
                .isEqualTo(Json.object()
                        .with("game", "hoard")
                        .with("seed", 7)
                        .with("decisions", match.decisions())
                        .with("fingerprint", match.fingerprint())
                        .with("result", match.result()));
        assertThat(played.get("result").keys()).containsExactly("winners", "reason");
    }

    @Test
    void aPickedSeedIsShownAndRepeatsTheGame() {
        String story = command("play hoard").text();
        String seed = story.lines().findFirst().orElseThrow().replace("Hoard: plain, seed ", "");

        assertThat(command("play hoard --seed", seed).text()).isEqualTo(story);
        assertThat(story).contains("\n\nTurn 2\n", " digs.\n      ", "D100 shows", "Victory for ");
    }

    @Test
    void theStoryForOneSeatLeavesOutWhatItDidNotSee() {
        assertThat(command("play hoard --stop-after 0").text()).containsPattern(GEM);
        assertThat(command("play hoard --stop-after 0 --seat bob").text()).containsPattern(GEM);
        assertThat(command("play hoard --stop-after 0 --seat 0").text())
                .contains("face down")
                .doesNotContainPattern(GEM)
                .doesNotContain("fingerprint");
    }

    @Test
    void namesStayTextInTheStoryAndInJson() {
        String line = "play hoard --scenario odd-names --seed 1";
        Ran json = command(line + " --json");

        assertThat(command(line).text())
                .contains("Zoë\\u001b[2J\\u009b1m digs.")
                .doesNotContain("\033", "\u009b");
        assertThat(json.text()).doesNotContain("\033", "\u009b");
        assertThat(json.json().get("seats").items().last().text()).isEqualTo(HoardBox.CONTROL_NAME);
    }

    @Test
    void houseRulesAndScenarioFilesReachTheGame() {
        Path file = Launch.ROOT.resolve("examples/scenarios/musket.json");

        Json capped = command("play --seed 1 --rule round-cap=1 --bots random --json --scenario-file", file)
                .json();

        assertThat(capped.get("game").text()).isEqualTo("musket");
        assertThat(capped.get("result").get("reason").text()).isEqualTo("round-cap");
    }

    @Test
    void aGameStoppedAtAnyDecisionEndsAsTheUninterruptedOneDoes() {
        String play = "play hoard --seed 3 --bots random,mcts:5 --json";
        Json whole = command(play).json();

        for (int stop = 0; stop < whole.get("decisions").integer(); stop++) {
            Json stopped = command(play + " --stop-after", stop, "--save", save).json();
            assertThat(stopped.get("decisions").integer()).isEqualTo(stop);
            assertThat(stopped.toString()).contains("\"result\":null");
            assertThat(command("replay --json", save).json()).isEqualTo(stopped);
            assertThat(command("resume --json", save).json()).isEqualTo(whole);
        }
    }

    @Test
    void resumeCountsDecisionsFromTheStartAndLeavesItsFileAlone() throws IOException {
        command("play fleet --seed 1 --stop-after 5 --save", save).text();
        String before = Files.readString(save);

        assertThat(command("resume --json --seed 1 --stop-after 30", save).json())
                .isEqualTo(command("play fleet --json --seed 1 --stop-after 30").json());
        assertThat(command("resume --stop-after 3", save).err()).contains("Nothing is played");
        assertThat(save).hasContent(before);
    }

    @Test
    void resumeCanTakeOtherBotsOrOtherDice() {
        command("play musket --seed 1 --stop-after 5 --save", save).text();
        Json usual = command("resume --json --stop-after 60", save).json().get("fingerprint");

        assertThat(command("resume --json --stop-after 60 --seed 2", save)
                        .json()
                        .get("fingerprint"))
                .isNotEqualTo(usual);
        assertThat(command("resume --json --stop-after 60 --bots random", save)
                        .json()
                        .get("fingerprint"))
                .isNotEqualTo(usual);
    }

    @Test
    void aProgramsOwnSaveGoesOnAndKeepsItsNotes() throws IOException {
        var match = new HoardBox().setUp("plain").start(Dice.seeded(9));
        Save.of(match).withNote("club", "Tortuga").write(save);

        Json resumed = command("resume --json", save, "--save", save).json();

        assertThat(resumed.get("seed").integer()).isEqualTo(9);
        assertThat(resumed.get("fingerprint").text())
                .isEqualTo(match.playOut(Bot.random()).fingerprint());
        assertThat(Save.read(save).note("club").map(Json::text)).contains("Tortuga");
    }

    @Test
    void replayTellsTheSameStory() {
        String played = command("play hoard --seed 4 --save", save).text();

        assertThat(command("replay", save).text().lines().skip(1))
                .isEqualTo(played.lines().skip(1).toList());
    }

    @Test
    void aLogThatDoesNotReplayFailsTheCheckButCanBeResumed() throws IOException {
        command("play hoard --seed 4 --stop-after 6 --save", save).text();
        Files.writeString(save, Files.readString(save).replaceFirst("\"action\":\"\\w+\"", "\"action\":\"jeer\""));

        Ran replayed = command("replay", save);
        assertThat(replayed.exit()).isEqualTo(2);
        assertThat(replayed.err()).hasLineCount(1).contains("no longer replays", "at decision 0");
        Ran resumed = command("resume --json", save, "--html", save.resolveSibling("page.html"));
        assertThat(resumed.err()).contains("no longer replays");
        assertThat(resumed.json())
                .isEqualTo(command("play hoard --seed 4 --json").json());
    }

    @Test
    void simulateGivesTheSameTalliesOnOneThreadAndOnTwo() {
        String line = "simulate musket --games 6 --seed 1 --bots heuristic,random --json --threads";
        Json one = command(line, 1).json();

        assertThat(command(line, 2).json().without("seconds")).isEqualTo(one.without("seconds"));
        assertThat(one.keys()).contains("games", "capped", "decisions", "seconds");
        Vector<Json> bots = one.get("bots").items();
        assertThat(bots.map(bot -> bot.get("name").text())).containsExactly("heuristic", "random");
        for (Json bot : bots) {
            double points = bot.get("wins").integer() + bot.get("draws").integer() / 2.0;
            Vector<Double> interval = bot.get("interval").items().map(Json::number);
            assertThat(Vector.of("wins", "draws", "losses")
                            .map(key -> bot.get(key).integer())
                            .sum())
                    .isEqualTo(6L);
            assertThat(bot.get("score").number()).isEqualTo(points / 6).isBetween(interval.head(), interval.last());
        }
    }

    @Test
    void simulateReportsEachNameThatItWasGiven() {
        assertThat(command("simulate hoard --games 4 --json").json().get("bots").items())
                .hasSize(1);
        assertThat(command("simulate hoard --games 4 --json --bots random,random")
                        .json()
                        .get("bots")
                        .items())
                .hasSize(2);
        assertThat(command("simulate hoard --games 4 --seed 5").text()).contains("seed 5", "4 games", "heuristic");
    }

    @Test
    void aGameIsPlayedFromAPositionInAFile(@TempDir Path place) throws IOException {
        Json state =
                Json.of(Games.untyped("musket").standard().start(Dice.seeded(1)).state());
        Path late = Files.writeString(
                place.resolve("late.json"),
                state.changedBy(Json.parse("{\"/turn/round\":100}")).toString());
        Path never = Files.writeString(
                place.resolve("never.json"),
                state.changedBy(Json.parse("{\"/turn/round\":101}")).toString());

        assertThat(command("simulate musket --games 2 --json --position", late)
                        .json()
                        .get("capped")
                        .integer())
                .isEqualTo(2);
        assertThat(command("play musket --position", never).err()).contains("never.json", "The round is 101");
    }
}
