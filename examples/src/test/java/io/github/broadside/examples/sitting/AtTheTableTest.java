package io.github.broadside.examples.sitting;

import static io.github.broadside.examples.Ran.command;
import static io.github.broadside.examples.Ran.typing;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Game;
import io.github.broadside.core.Save;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.Hoard;
import io.github.broadside.examples.HoardBox;
import io.github.broadside.examples.Ran;
import io.github.broadside.examples.cli.Broadside;
import io.github.broadside.examples.terminal.Input;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Terminal;
import io.github.broadside.musket.Musket;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtTheTableTest {
    private static final String TWO_PEOPLE = "play hoard --seed 1 --bots human";
    private static final String GEM = "ruby|opal|jade";

    private Path save;

    @BeforeEach
    void chooseFile(@TempDir Path folder) {
        save = folder.resolve("save.json");
    }

    /** Types some lines, with commas between them, and then ends the input. */
    private Ran sit(String line, String typed) {
        return typing(typed.replace(", ", "\n") + "\n", line, "--save", save);
    }

    private String played() {
        var match = Save.read(save).load(new Hoard()).match();
        return match.decisionsThatStand()
                .flatMap(decision -> match.history().get(decision).action())
                .map(match.game()::text)
                .mkString(" ");
    }

    @Test
    void actionsAreTypedOrPickedFromTheList() {
        String screen = sit(TWO_PEOPLE, "2,   REST , list dig, 1").text();

        assertThat(screen).contains("Coins 0-0", "   1. rest\n   2. stroll\n", "Ann strolls.", "Bob digs.");
        assertThat(played()).isEqualTo("stroll rest dig");
    }

    @Test
    void mistakesAreExplainedAndAskedAgain() {
        String screen = sit(TWO_PEOPLE, "jeer, dance, 9, odds, list dance, undo, help, rest")
                .text();

        assertThat(screen)
                .contains("This is no time to jeer", "Unknown action \"dance\"", "from 1 to 4, not 9")
                .contains("Say which action", "No action on the menu has", "nothing to undo", "keep ACTION");
        assertThat(played()).isEqualTo("rest");
    }

    @Test
    void aDecisionIsAskedInShortQuestionsAndTakesNumbersFirstLettersAndWholeActions() {
        String screen = sit("play musket --seed 1 --bots human", "1, mo, back, moves, 105,86, 1, yu mov, -5,0, end")
                .text();

        assertThat(screen)
                .containsSubsequence(
                        "Which figure acts?",
                        "What does Zeno do?",
                        "Where to?",
                        "or any place x,y within 20 cm",
                        "1. Play it",
                        "not wholly on the table");
        assertThat(Save.read(save)
                        .load(Musket.GAME)
                        .match()
                        .history()
                        .map(move -> Musket.GAME.text(move.action().get()).split(" ", -1)[0]))
                .containsExactly("Zeno", "end");
    }

    @Test
    void oddsAreGivenWithoutPlaying() {
        assertThat(sit(TWO_PEOPLE, "odds dig").text()).contains("50.00%  1/2  Ann digs. Ann finds a coin.");
        assertThat(played()).isEmpty();
    }

    @Test
    void aPersonSeesOnlyTheirOwnSecrets() {
        assertThat(sit("play hoard --seed 1 --bots human,random", "look, odds peek, hint")
                        .text())
                .contains("face down", "gem unknown")
                .doesNotContainPattern(GEM);

        String shared = sit(TWO_PEOPLE, "rest").text();
        int handOver = shared.indexOf("Ann rests.");
        assertThat(shared.substring(0, handOver)).doesNotContainPattern(GEM);
        assertThat(shared.substring(handOver)).containsPattern("from the bag: (" + GEM + ")");
    }

    @Test
    void aSharedScreenIsWipedBetweenPeopleAndTheNextIsToldWhatTheyMissed() {
        var screen = new ByteArrayOutputStream();
        var keyboard = new Input(new ByteArrayInputStream("rest\n\n\nrest\n\n\n".getBytes(UTF_8)), true);
        var out = new Output(screen, true, false);

        Broadside.run(new Terminal(keyboard, out, out), "play", "hoard", "--bots", "human", "--save", save.toString());

        String[] wipes = screen.toString(UTF_8).split("\033\\[2J", -1);
        assertThat(wipes).hasSize(3);
        assertThat(wipes[1]).contains("Ann rests.").containsPattern(GEM);
        assertThat(wipes[2]).contains("Bob rests.").doesNotContainPattern(GEM);
    }

    @Test
    void aGameWhoseFolderHasGoneIsLeftInTheTemporaryFolder() throws IOException {
        var reports = new ByteArrayOutputStream();
        var match = new HoardBox().setUp("plain").start(Dice.seeded(1));
        Notes notes = Notes.of(Option.some(1L), Vector.of("human"));
        var keeper = new Keeper<Hoard.State, Hoard.Action>(Output.to(reports), notes, Option.some(save), Option.none());
        Files.delete(save.getParent());

        assertThatThrownBy(() -> keeper.finish(Timeline.of(match), false, Vector.empty()))
                .hasMessageContaining("Cannot write " + save);

        Path rescued = Path.of(reports.toString(UTF_8).strip().replaceFirst("(?s).*resume ", ""));
        assertThat(Save.read(rescued).load(new Hoard()).match()).isEqualTo(match);
        Files.delete(rescued);
    }

    @Test
    void undoTakesBackWhatTaughtNothing() {
        sit(TWO_PEOPLE, "stroll, stroll, undo, undo, rest").text();

        assertThat(played()).isEqualTo("rest");
    }

    @Test
    void undoStopsAtARevealUnlessAskedFor() {
        assertThat(sit(TWO_PEOPLE, "peek, undo").text()).contains("hidden may have come to light");
        assertThat(played()).isEqualTo("peek");

        sit(TWO_PEOPLE, "peek, undo anyway").text();
        assertThat(played()).isEmpty();
    }

    @Test
    void undoStopsAtARollUnlessAskedFor() {
        assertThat(sit(TWO_PEOPLE, "dig, keep pass, rest, undo").text()).contains("Dice have been rolled");
        assertThat(played()).isEqualTo("dig pass pass rest");

        assertThat(sit(TWO_PEOPLE, "dig, keep pass, rest, undo anyway, stroll").text())
                .contains("The referee takes back 4 decisions", "afresh");
        assertThat(played()).isEqualTo("stroll");
    }

    @Test
    void theHostCorrectsAndTakesBackAndItIsAllInTheSave(@TempDir Path folder) {
        String typed = "correct zeno, correct zeno place 500 5, correct zeno place 100 80; the game round 3, the cat, "
                + "end, takeback, takeback 1 because too soon";
        Path page = folder.resolve("page.html");

        String screen = sit("play musket --seed 1 --bots human", typed).text();

        String corrected = "makes a correction (the cat). Zeno: at 100,80 (was";
        assertThat(screen)
                .containsSubsequence(
                        "loaded: yes", "not wholly on the table", "Why?", corrected, "Round 3", "2. The referee");
        assertThat(command("replay", save, "--html", page).text())
                .containsSubsequence(corrected, "takes back 1 decision (too soon)");
        assertThat(page).content().contains(corrected, "too soon");
        assertThat(sit("resume " + save, "takeback 1 because it was the dog").text())
                .contains("Round 1: Separatists to act");
    }

    @Test
    void undoTakesACorrectionBackInTheOpen() {
        String screen = sit("play musket --seed 1 --bots human", "correct zeno down yes because a near miss, undo")
                .text();

        assertThat(screen).containsSubsequence("Zeno: now down", "takes back 1 decision");
    }

    @Test
    void aKeptPassLastsUntilOnesTurnAndAStandingOneUntilItIsWithdrawn() {
        sit(TWO_PEOPLE, "dig, keep pass, rest, dig, jeer").text();
        assertThat(played()).isEqualTo("dig pass pass rest dig jeer");

        sit(TWO_PEOPLE + " --real-dice", "dig, 1, always pass, rest, dig, 1, ask, rest, dig, 1, jeer")
                .text();
        assertThat(played()).isEqualTo("dig pass pass rest dig pass pass rest dig jeer");
    }

    @Test
    void realDiceAreAskedForByPurposeAndCanBeLeftPending() {
        assertThat(sit(TWO_PEOPLE + " --real-dice", "dig, 0, 3 4, help").text())
                .contains(
                        "Roll D100 (to dig) for Ann, needing 51+> ", "1 to 100, not 0", "takes one face", "00 is 100");
        assertThat(played()).isEmpty();

        assertThat(sit("resume " + save, "00").text()).contains("D100 shows 100", "Ann finds a coin.");
        assertThat(played()).isEqualTo("dig");
    }

    @Test
    void aRealRollCanBeLeftToTheComputerOrNotMadeAfterAll() {
        sit(TWO_PEOPLE + " --real-dice", "dig, undo, rest, dig, roll").text();

        assertThat(played()).isEqualTo("rest dig");
    }

    @Test
    void anActionThatHasHadARealRollIsUndoneOnlyIfAskedFor() {
        String screen = sit("play musket --seed 1 --real-dice --bots heuristic", "6, 1, 99, undo, undo anyway")
                .text();

        String prompts = screen.substring(screen.indexOf("> 99"));
        assertThat(prompts).containsSubsequence("Roll D6", "has had a roll", "> undo anyway", "Roll D100");
    }

    @Test
    void aSaveThatFailsDoesNotEndTheGame() {
        Path other = save.resolveSibling("other.json");

        Ran ran = sit(TWO_PEOPLE, "stroll, save no/such/folder.json, save \"" + other + "\", rest, quit, dig");

        assertThat(ran.text()).contains("there is no folder");
        assertThat(command("replay --json", other).json().get("decisions").integer())
                .isEqualTo(1);
        assertThat(played()).isEqualTo("stroll rest");
    }

    @Test
    void withJsonThePromptsGoToStandardError() {
        Ran ran = sit("play hoard --bots human,random --json", "concede");

        assertThat(ran.json().get("result").get("winners")).isEqualTo(Json.parse("[1]"));
        assertThat(ran.err()).contains("Ann> ", "Victory for Bob");
    }

    @Test
    void aSeatCanConcedeWhileARollIsWanted() {
        assertThat(sit(TWO_PEOPLE + " --real-dice", "dig, concede, concede bob").text())
                .containsSubsequence("Say who gives up", "A concession by Bob.", "Victory for Ann");
        assertThat(sit("play hoard --bots human,random --real-dice", "dig, concede")
                        .text())
                .contains("Victory for Bob");
    }

    @Test
    void everyGameEndsATurnByTheSameWords() {
        for (String name : Vector.of("musket", "fleet", "boats", "skirmish", "bloodbowl")) {
            Game<?, ?> game = Games.named(name).game();
            assertThat(Vector.of("end", "End turn", "end-turn").map(game::parse).distinct())
                    .as(name)
                    .hasSize(1);
        }
    }

    @Test
    void aHeadingInTheOddsIsASentenceOfItsOwn() {
        assertThat(sit("play boats --seed 1 --bots human,heuristic", "odds end").text())
                .contains("1/2  Round 2. Navy to play");
    }
}
