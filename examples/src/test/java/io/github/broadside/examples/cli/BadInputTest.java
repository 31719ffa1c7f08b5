package io.github.broadside.examples.cli;

import static io.github.broadside.examples.Ran.command;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.examples.terminal.Input;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                            | Name a command      | simulate
            fight                                         | "fight"             | resolve
            play                                          | Name a game         | musket
            play chess                                    | "chess"             | musket
            play musket fleet                             | 'fleet'             | --scenario NAME
            play musket --sed 1                           | --sed               | --seed N
            play musket --seed soon                       | 'soon'              | whole number
            play musket --scenario moon                   | "moon"              | open-field
            play musket --scenario a --scenario-file b    | --scenario-file     | not both
            play musket --scenario-file nowhere.json      | nowhere.json        | no such file
            play musket --rule fog=on                     | "fog"               | effect-table
            play musket --rule effect-table=d7            | "d7"                | d10
            play musket --rule effect-table               | "effect-table"      | NAME=VALUE
            play musket --rule round-cap=1 --rule round-cap=2 | "round-cap"     | twice
            play musket --bots clever                     | "clever"            | human
            play musket --bots random,                    | ""                  | heuristic
            play musket --bots mcts:0                     | "0"                 | from 1
            play musket --bots random,random,random       | 3 bots              | 2 seats
            play musket --stop-after -1                   | -1                  | 0 or more
            play hoard --seat 2                           | "2"                 | 1 (Bob)
            play hoard --seat 1 --bots human,random       | own seat            | --seat
            play hoard --save no/such/folder.json         | no/such/folder.json | no folder
            play hoard --html .                           | Cannot write .      | ordinary file
            play hoard --html twice --save ./twice        | --html              | own file
            resume                                        | FILE                | --stop-after
            resume pom.xml                                | pom.xml, line 1     | not JSON
            replay pom.xml --html pom.xml                 | write over          | another file
            simulate musket --games 0                     | --games             | from 1
            simulate musket --threads 0                   | --threads           | from 1
            simulate musket --bots human                  | human               | random
            simulate musket --bots random,random,random   | 3 bots              | 2 seats
            roll                                          | EXPR                | --seed
            roll 10001d6                                  | column 1            | 000
            odds musket.sneeze                            | "musket.sneeze"     | musket.shot
            odds musket.shot                              | needs distance      | centimetres
            odds musket.shot distance=NaN                 | distance            | not a length
            odds musket.shot distance=4 cover=fog         | "fog"               | soft
            odds d6 --samples 0                           | not 0               | 1 to
            resolve                                       | Name a resolver     | musket.shot
            resolve musket.shot distance=40 --dice 57     | too few             | D6
            resolve musket.shot distance=40 --dice 1,6    | left over           | 6
            resolve musket.shot distance=40 --dice 57,7   | not 7               | 1 to 6
            resolve musket.rally --dice 1 --seed 1        | only one            | --dice
            """)
    void namesTheCauseAndTheChoices(String line, String cause, String choices) {
        assertThat(command(line).refusal()).contains(cause, choices).doesNotContain("Exception");
    }

    @Test
    void whatWasTypedCannotCommandTheTerminal() {
        assertThat(command("play musket", "--\033[2J\nx").refusal()).contains("\\u001b[2J\\u000ax");
        assertThat(command("resume", "\033[2J").refusal()).doesNotContain("\033");
    }

    @Test
    void aReaderThatGoesAwayIsNoFailureAndTheGameIsStillSaved() {
        Path save = folder.resolve("save.json");
        var err = new ByteArrayOutputStream();

        assertThat(Broadside.run(failing("Broken pipe", err), "play", "hoard", "--save", save.toString()))
                .isZero();
        assertThat(command("replay --json", save).json().find("result")).isNotEmpty();
    }

    @Test
    void aFullDiskIsAFailure() {
        var err = new ByteArrayOutputStream();

        assertThat(Broadside.run(failing("No space left on device", err), "odds", "d6"))
                .isEqualTo(1);
        assertThat(err.toByteArray()).asString().contains("No space left");
    }

    @Test
    void aSaveThatIsCutOffNamesItsFileAndLine() throws IOException {
        Path save = folder.resolve("save.json");
        command("play hoard --seed 1 --save", save).text();
        Files.write(save, Files.readAllLines(save).subList(0, 5));

        assertThat(command("resume", save).refusal()).contains("save.json, line 6", "cut off");
    }

    private static Terminal failing(String cause, OutputStream err) {
        var out = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(cause);
            }
        };
        return new Terminal(Input.from(InputStream.nullInputStream()), Output.to(out), Output.to(err));
    }
}
