package io.github.broadside.examples.guest;

import static io.github.broadside.examples.Ran.command;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.broadside.core.Save;
import io.github.broadside.core.json.Json;
import io.github.broadside.examples.Launch;
import io.github.broadside.examples.Ran;
import io.github.broadside.musket.Musket;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuestsTest {
    private static final String PRELUDE = """
import json, os, subprocess, sys, time
def say(**keys): print(json.dumps(keys), flush=True)
def note(text): open(sys.argv[1], "a").write(f"{text}\\n")
""";

    @TempDir
    Path folder;

    private Path notes;

    @BeforeEach
    void needPython() throws IOException {
        assumeTrue(Launch.onPath("python3").isDefined(), "python3 is not on the PATH");
        notes = Files.createFile(folder.resolve("notes"));
    }

    /** A program that does this for each line that it is sent, which is {@code ask}. */
    private String bot(String reply) throws IOException {
        String source = PRELUDE + "for line in sys.stdin:\n    ask = json.loads(line)\n    " + reply + "\n";
        return "exec:python3 " + Files.writeString(folder.resolve("bot.py"), source) + " " + notes;
    }

    private static Json tallies(Ran run) {
        return Json.of(run.json().get("bots").items().map(bot -> bot.without("name")));
    }

    @Test
    void aProgramAndAClassThatPlayAlikeScoreAlike() throws IOException {
        String run = "simulate fleet --scenario duel --seed 1 --games 6 --threads 2 --json --bots";

        Ran program = command(run, bot("note(os.getpid()); say(action=ask['actions'][0])") + ",random");

        assertThat(tallies(program))
                .isEqualTo(tallies(command(run, "class:" + FirstOnTheMenu.class.getName() + ",random")));
        assertThat(program.json().get("forfeited").integer()).isZero();
        assertThat(Vector.ofAll(Files.readAllLines(notes)).distinct())
                .as("one for each thread")
                .hasSizeBetween(1, 2)
                .noneMatch(GuestsTest::isAlive);
    }

    private static boolean isAlive(String pid) {
        // An orphan that nobody has yet reaped has no command.
        return ProcessHandle.of(Long.parseLong(pid))
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"play hoard --seed 1 --json --bots", "simulate hoard --seed 1 --games 1 --json --bots"})
    void aProgramIsToldEachEventOnceAndNoSecret(String run) throws IOException {
        command(run, bot("note(line.strip()); say(action=ask['actions'][0])") + ",random")
                .text();

        Vector<Json> sent = Json.readAll(notes);
        assertThat(sent.map(line -> line.get("seat").integer())).containsOnly(0);
        assertThat(sent.head().get("decision").integer()).isZero();
        assertThat(sent.flatMap(line -> line.get("events").items())
                        .map(event -> event.get("sentence").text()))
                .containsOnlyOnce("draw from the bag: face down", "Turn 2", "Turn 3");
        assertThat(sent.takeUntil(line -> line.get("view").get("peeked").bool()).mkString())
                .contains("unknown")
                .doesNotContainPattern("ruby|opal|jade");
        assertThat(notes).content().doesNotContain("seed", "fingerprint");
    }

    @Test
    void aProgramMaySearchItsOwnViewButTouchNoFile() throws IOException {
        String search =
                "say(op='fork', match=0, seed=5); fork = json.loads(input()); say(op='play', match=fork['match'], action=ask['actions'][0]); note(input()); "
                        + "say(op='save', match=0, file='x'); note(input()); say(action=ask['actions'][-1])";

        command("play fleet --scenario duel --seed 1 --stop-after 4 --json --bots", bot(search))
                .text();

        Vector<Json> replies = Json.readAll(notes);
        assertThat(replies.get(0).get("decision").integer()).isOne();
        assertThat(replies.get(1).get("error").text()).isEqualTo("unknown-op");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
sys.exit(3)                                    | 60000 | threw   | exited with status 3
time.sleep(600)                                | 1500  | overran | more than 1500 ms
say(action='Nobody reloads')                   | 60000 | illegal | Nothing in this game is called
print('hello', flush=True)                     | 60000 | illegal | its reply is not
[print('x' * 9999, end='') for _ in range(10**9)] | 60000 | illegal | over 1 MB
print('{"action": "end"}\\n' * 99, flush=True)   | 60000 | illegal | more than one line
""")
    void aProgramThatFailsForfeitsEachGameWithItsCauseAndASave(String fault, int millis, String cause, String message)
            throws IOException {
        Json report = command(
                        "simulate musket --seed 1 --games 2 --json --time-limit " + millis + " --bots",
                        bot("note(os.getpid()); " + fault) + ",random")
                .json();

        assertThat(report.get("forfeits").items()).hasSize(2).allSatisfy(forfeit -> {
            assertThat(forfeit.get("cause").text()).isEqualTo(cause);
            assertThat(forfeit.get("message").text()).contains(message);
            assertThat(Save.parse(forfeit.get("save").text())
                            .load(Musket.GAME)
                            .match()
                            .toAct())
                    .containsExactly(forfeit.get("seat").integer());
        });
        assertThat(Files.readAllLines(notes)).noneMatch(GuestsTest::isAlive);
    }

    @Test
    void whatAProgramStartsEndsWithIt() throws IOException {
        command(
                        "play hoard --seed 1 --stop-after 1 --json --bots",
                        bot("note(subprocess.Popen(['sleep', '600']).pid); say(action=ask['actions'][0])"))
                .text();

        for (String pid : Files.readAllLines(notes)) {
            assertThat(ProcessHandle.of(Long.parseLong(pid))
                            .map(ProcessHandle::onExit)
                            .orElse(CompletableFuture.completedFuture(null)))
                    .succeedsWithin(Duration.ofMinutes(1));
        }
    }

    @Test
    void inOneGameAForfeitIsAConcessionAndItsSaveStartsNoProgram() throws IOException, InterruptedException {
        Ran ran = Launch.run(Launch.in(
                folder, Launch.broadside("play hoard --seed 1 --json --bots", bot("sys.exit(3)") + ",random")));

        assertThat(ran.json().get("result").get("winners")).hasToString("[1]");
        assertThat(ran.err()).contains("exited with status 3", "hoard-forfeit.json");
        assertThat(command("resume", folder.resolve("hoard-forfeit.json")).refusal())
                .contains("may not start a program");
    }

    @ParameterizedTest
    @CsvSource({
        "exec:, comes a command",
        "exec:/no/such/program, cannot be started",
        "class:no.Such, BROADSIDE_CLASSPATH",
        "class:java.lang.String, is not a",
        "wizard, exec:COMMAND"
    })
    void aNameThatIsWrongIsRefusedBeforeAnyGame(String name, String cause) {
        assertThat(command("simulate hoard --bots", name).refusal()).contains(cause);
    }
}
