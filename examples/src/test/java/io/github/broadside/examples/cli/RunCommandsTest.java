package io.github.broadside.examples.cli;

import static io.github.broadside.examples.Ran.command;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.bot.Report;
import io.github.broadside.core.json.Json;
import io.vavr.collection.Vector;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandsTest {
    @Test
    void aTournamentRanksItsBots() {
        String line = "tournament musket --bots random,heuristic,random --games 10 --seed 1";
        Json league = command(line + " --json").json();

        assertThat(league.get("games").integer()).isEqualTo(30);
        assertThat(league.get("bots").items().head().get("name").text()).isEqualTo("heuristic");
        assertThat(league.get("bots").items().head().get("rating").integer()).isGreaterThan(1_600);
        assertThat(command(line + " --csv").text().lines())
                .hasSize(4)
                .startsWith("bot,rating,wins,draws,losses,score,low,high");
        assertThat(command(line).text()).contains("seed 1", "random (2)", "against");
    }

    @Test
    void aBotOverItsTimeForfeits() {
        String line = "tournament musket --bots mcts:10000000,random --games 1 --time-limit 1";

        assertThat(command(line).text()).contains("forfeited game 0", "more than 1 ms");
    }

    @Test
    void aSweepTriesEveryValueOfARuleAndDrawsAChart(@TempDir Path folder) {
        Path chart = folder.resolve("chart.svg");
        Json sweep = command("sweep musket --vary Effect-Table --games 4 --json --svg", chart)
                .json();

        assertThat(sweep.get("values")
                        .items()
                        .map(value -> value.get("value").text())
                        .asJava())
                .containsExactly("d6", "d10");
        assertThat(chart).content().contains("Score by effect-table", "Royalists");
    }

    @ParameterizedTest
    @CsvSource({
        "'musket --rule force-size=any --force separatists=3,30', 1",
        "'fleet --force 0=1,6', 0",
        "'skirmish --scenario brawl --force 1=1,6', 1"
    })
    void aLargerForceWinsMore(String arguments, int seat) {
        Vector<Double> scores = command("sweep " + arguments + " --games 30 --seed 1 --json")
                .json()
                .get("values")
                .items()
                .map(value -> Report.fromJson(value).seats().get(seat).score());

        assertThat(scores.head()).isLessThan(0.1);
        assertThat(scores.last()).isGreaterThan(0.25);
    }

    @Test
    void partsOfARunAddUpToTheWhole() {
        String line = "simulate musket --bots heuristic,random --seed 3 --json ";
        Report first = Report.fromJson(command(line + "--games 3").json());
        Report rest = Report.fromJson(command(line + "--first-game 3 --games 4").json());

        assertThat(first.plus(rest))
                .isEqualTo(Report.fromJson(command(line + "--games 7").json()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tournament musket --bots random              | at least 2 bots
            tournament musket --bots random,human        | choose from random
            tournament musket --json --csv               | not both
            tournament musket --time-limit 0             | --time-limit is from 1
            sweep musket                                 | --vary
            sweep musket --vary wind                     | effect-table
            sweep musket --vary effect-table=d6,d7       | d10
            sweep musket --vary round-cap                | round-cap=A,B
            sweep musket --vary round-cap=2 --rule round-cap=3 | both --rule and --vary
            sweep musket --force 0=12,3                  | "3"
            sweep musket --force 2=12                    | 0 (Royalists)
            sweep musket --force 12                      | 0=4,5,6
            sweep musket --force 0=999999999             | 999999999
            sweep skirmish --force 0=3                   | open fight
            sweep fleet --force Navy=7                   | 1 to 6 of its ships
            sweep fleet --force 0=5 --svg no/such/c.svg  | no folder
            simulate musket --first-game -1              | --first-game is from 0
            """)
    void badInputIsRefusedBeforeAnyGame(String line, String cause) {
        assertThat(command(line).refusal()).contains(cause);
    }
}
