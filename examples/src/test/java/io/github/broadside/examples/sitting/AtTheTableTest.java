package io.github.broadside.examples.sitting;

import static io.github.broadside.examples.Ran.command;
import static io.github.broadside.examples.Ran.typing;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Save;
import io.github.broadside.core.json.Json;
import io.github.broadside.examples.Hoard;
import io.github.broadside.examples.Ran;
import io.vavr.collection.Vector;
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
        return match.history()
                .flatMap(move -> move.action())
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
    void aLongMenuIsCutToAShortListOfEveryKind() {
        String screen = sit("play musket --seed 1 --bots human", "").text();

        Vector<String> listed = Vector.ofAll(
                screen.lines().filter(line -> line.matches(" +\\d+\\. .*")).distinct());
        assertThat(listed).hasSizeBetween(3, 13).anyMatch(line -> line.contains("end"));
        assertThat(screen).containsPattern("and \\d+ more");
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

        sit(TWO_PEOPLE, "dig, keep pass, rest, undo anyway, stroll").text();
        assertThat(played()).isEqualTo("stroll");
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
}
