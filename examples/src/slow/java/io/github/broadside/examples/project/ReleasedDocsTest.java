package io.github.broadside.examples.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.broadside.core.json.Json;
import io.github.broadside.examples.Launch;
import io.github.broadside.examples.Ran;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What the docs of the last release showed still works. The copies in {@code released} change only for a break that the
 * changelog gives an upgrade step for.
 */
class ReleasedDocsTest {
    private static final Path RELEASED = Path.of("src/test/resources/released").toAbsolutePath();
    private static final String PRINTS = "// prints: ";

    @TempDir
    Path folder;

    @Test
    void everyProgramCompilesAndPrintsWhatItsCommentsSay() throws Exception {
        Vector<DocBlock> programs = Vector.empty();
        for (Path file : ReadersFolder.filesIn(RELEASED.resolve("java"), 1)) {
            programs = programs.append(DocBlock.whole(file));
        }
        var reader = ReadersFolder.at(folder);

        Ran ran = reader.compileAndRun(programs);

        assertThat(programs).isNotEmpty();
        assertThat(ran.exit()).withFailMessage(ran.err()).isZero();
        for (DocBlock program : programs) {
            Vector<String> said = program.code()
                    .filter(line -> line.contains(PRINTS))
                    .map(line -> line.substring(line.indexOf(PRINTS) + PRINTS.length()));
            assertThat(reader.printedBy(program).filter(said::contains))
                    .as(program.page())
                    .containsExactlyElementsOf(said);
        }
    }

    @TestFactory
    Vector<DynamicTest> everyCommandSucceedsAndGivesItsKeys() throws Exception {
        Vector<Exchange> commands = Exchange.in(RELEASED.resolve("commands.txt"));

        Vector<Ran> runs = ReadersFolder.at(folder).run(commands.map(command -> shortened(command.sent())));

        assertThat(runs).isNotEmpty().hasSameSizeAs(commands);
        return commands.zipWith(
                runs,
                (command, ran) -> dynamicTest(command.sent(), () -> {
                    assertThat(ran.exit())
                            .as("%s%n%s", command.sent(), ran.err())
                            .isZero();
                    assertThat(ran.out()).as(command.sent()).isNotBlank();
                    command.assertAnsweredBy(ran.out());
                }));
    }

    /** A command's arguments, for a run of at most 2 games or 20 samples. */
    private static String shortened(String command) {
        return command.replace("examples/run ", "")
                .replace("'", "")
                .replaceAll("--games \\d+", "--games 2")
                .replaceAll("--samples \\d+", "--samples 20");
    }

    @ParameterizedTest
    @ValueSource(strings = {"engine-transcript.txt", "engine-tables.txt"})
    void theEngineRepliesAsShown(String transcript) throws IOException {
        Vector<Exchange> exchanges = Exchange.in(RELEASED.resolve(transcript));
        String file = Json.of(folder.resolve("match.json").toString()).toString();
        String requests = exchanges.map(Exchange::sent).mkString("", "\n", "\n").replace("FILE", file);

        Vector<String> replies =
                Vector.ofAll(Ran.typing(requests, "engine").text().lines());

        assertThat(replies).isNotEmpty().hasSameSizeAs(exchanges);
        exchanges.zip(replies).forEach(pair -> pair._1().assertAnsweredBy(pair._2()));
    }

    /** A user may have copied the released client, or may import today's. */
    @ParameterizedTest
    @EnabledOnOs({OS.LINUX, OS.MAC})
    @CsvSource({
        "src/test/resources/released/python, play_a_match.py, ''",
        "python, play_a_match.py, ''",
        "python, rollout_bot.py, fleet --scenario duel"
    })
    void pythonPlaysAGame(Path client, String program, String arguments) throws Exception {
        assumeTrue(Launch.onPath("python3").isDefined(), "python3 is not on the PATH");
        Path examples = folder.resolve("examples");
        ReadersFolder.copy(client, examples.resolve("python"));
        Files.copy(RELEASED.resolve("python").resolve(program), folder.resolve(program));
        // The real script would start a build.
        Path run = Files.writeString(
                examples.resolve("run"), Launch.broadside("").mkString("#!/bin/sh\nexec '", "' '", "' \"$@\"\n"));
        assertThat(run.toFile().setExecutable(true)).isTrue();
        ProcessBuilder python = Launch.in(
                folder,
                Vector.of("python3", program)
                        .appendAll(Vector.of(arguments.split(" ", -1)).remove("")));
        python.environment().put("PYTHONPATH", examples.resolve("python").toString());

        assertThat(Launch.run(python).text().lines()).as("its story").hasSizeGreaterThan(10);
    }
}
