package io.github.broadside.examples.league;

import static io.github.broadside.examples.Ran.command;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.crew.CrewFile;
import io.github.broadside.core.json.Json;
import io.github.broadside.examples.Launch;
import io.github.broadside.examples.Ran;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeagueCommandsTest {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
    private static final Pattern SEA =
            Pattern.compile("(?i)\\b(crews?|sea|sail\\w*|surgeons?|booty|contraband|pirates?|raft|aboard|ashore|"
                    + "davy|locker|freebooters?|swashbucklers?|salt\\w*|hook|peg leg|kraken|drown\\w*)\\b");

    @TempDir
    Path folder;

    /** Runs a line as a shell would, with the files that it makes in the folder. */
    private Ran shell(String line) throws IOException {
        Vector<String> words = Vector.ofAll(
                        WORD.matcher(line).results().map(word -> word.group(word.group(1) == null ? 0 : 1)))
                .map(word -> word.matches("[\\w/-]+\\.(json|xml|html|csv)")
                        ? (word.startsWith("examples/") ? Launch.ROOT : folder)
                                .resolve(word)
                                .toString()
                        : word);
        Ran ran = command("", words.takeUntil(">"::equals).toJavaArray());
        if (words.contains(">")) {
            Files.writeString(Path.of(words.last()), ran.text());
        }
        return ran;
    }

    private void start(String edition, String... names) throws IOException {
        for (int team = 0; team < names.length; team++) {
            CrewFile.write(
                    CrewFile.read(Launch.ROOT.resolve("examples/league/gnashers.json"))
                            .withName(names[team]),
                    folder.resolve(team + ".json"));
        }
        String files = Vector.range(0, names.length).map(team -> team + ".json").mkString(" ");
        shell("league start cup.json " + files + " --seed 1 --rule edition=" + edition)
                .text();
    }

    @Test
    void theCommissionersPageRunsFromTopToBottomWithNoWordOfTheSea() throws IOException {
        Vector<String> lines = Vector.ofAll(Files.readAllLines(Launch.ROOT.resolve("docs/bloodbowl-league.md")))
                .filter(line -> line.startsWith("examples/run "))
                .map(line -> line.substring("examples/run ".length()));
        var all = new StringBuilder();
        for (String line : lines) {
            Ran ran = shell(line);
            assertThat(ran.exit()).as("%s: %s", line, ran.err()).isZero();
            all.append(ran.out()).append(ran.err());
        }
        all.append(Files.readString(folder.resolve("autumn.html")));

        assertThat(all)
                .contains(
                        "Hilda Sack rolls 3+3 and gains Dodge",
                        "Ida Malt",
                        "Matches played: 4 of 12",
                        "Match 2 is withdrawn")
                .doesNotContainPattern(SEA);
    }

    @Test
    void aClassicLeaguesRefusalsHaveNoWordOfTheSeaEither() throws IOException {
        shell("league start cup.json undead human --rule edition=classic --seed 1")
                .text();
        String sheet =
                "{\"match\": 1, \"home\": {\"score\": 0}, \"away\": {\"score\": 0, \"players\": [{\"number\": 1, \"injuries\": 57}]}}";
        Files.writeString(folder.resolve("hook.json"), sheet.replace("57", "\"hook\""));
        Files.writeString(folder.resolve("sheet.json"), sheet);
        String undead = shell("league fixtures cup.json --json")
                .json()
                .get("fixtures")
                .items()
                .head()
                .get("home")
                .text();

        assertThat(shell("league enter cup.json hook.json").refusal()).contains("no injury of this edition");
        shell("league enter cup.json sheet.json").text();
        for (String choice : List.of(
                "--buy apothecary",
                "--drop apothecary",
                "--buy ship",
                "--fire 44",
                "--drop coach",
                "--keep 1",
                "--hire Mummy=Third")) {
            assertThat(shell("league choose cup.json \"" + undead + "\" " + choice)
                            .refusal())
                    .doesNotContainPattern(SEA);
        }
    }

    @Test
    void botsFinishAPirateSeasonAcrossLaunches() throws IOException {
        start("pirate", "Reds", "Blues", "Greens");

        shell("league play cup.json").text();
        assertThat(shell("league play cup.json").refusal()).contains("waits for the choices of");
        shell("league choose cup.json --auto").text();
        shell("league play cup.json --auto --bots random").text();
        assertThat(shell("league play cup.json --auto --bots random --json")
                        .json()
                        .get("waiting")
                        .items())
                .isEmpty();

        assertThat(shell("league play cup.json").refusal()).contains("The season is over");
        Vector<Json> table = shell("league standings cup.json --json")
                .json()
                .get("standings")
                .items();
        assertThat(table.map(line -> line.get("played").integer())).containsExactly(2, 2, 2);
        assertThat(table.map(line ->
                                line.get("for").integer() - line.get("against").integer())
                        .sum()
                        .intValue())
                .isZero();
        assertThat(shell("league withdraw cup.json 1").refusal()).contains("2 and 3", "--and-later");
        assertThat(shell("league rosters cup.json --json").json().get("rosters").items())
                .allSatisfy(
                        roster -> assertThat(CrewFile.parse(roster.toString()).available())
                                .hasSizeGreaterThan(10));
    }

    @Test
    void namesStayTextInASpreadsheetOnThePageAndAtTheTerminal() throws IOException {
        start("pirate", "=1+1", "007", "1-2", "Mar 3", "49ers", "A, \"B\"", "<script>&", "\u001b[2J");

        assertThat(shell("league standings cup.json --csv").text())
                .contains("1,'=1+1,Orc", "2,'007,", "3,'1-2,", "4,'Mar 3,", "5,49ers,", "6,\"A, \"\"B\"\"\",");
        shell("league show cup.json --html cup.html").text();
        assertThat(Files.readString(folder.resolve("cup.html")))
                .contains("&lt;script&gt;&amp;")
                .doesNotContain("<script");
        assertThat(shell("league show cup.json").text()).doesNotContain("\u001b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            league|Name what to do with the league: start, play
            league standing cup.json|league takes start, play
            league start cup.json human orc|is there already
            league start new.json human|from 2 to 32 teams, not 1
            league start new.json human human|Saltmarsh Sea Dogs
            league start new.json human absent.xml|There is no such file
            league start new.json human orc --points 0,1,3|cannot rise
            league start new.json human orc --rule weather-gods=on|Unknown house rule
            league standings 0.json|not a league file
            league show cup.json --html cup.json|is not a league's page
            league show cup.json --csv|CSV holds one table
            league rosters cup.json Greens|choose from Reds, Blues
            league choose cup.json Reds --done|has not played yet
            league choose cup.json --done|Name the team
            league play cup.json --match 2|numbered from 1 to 1
            league play cup.json --bots human|human
            league withdraw cup.json 1|has not been played
            """)
    void badInputIsRefusedAndChangesNothing(String line, String cause) throws IOException {
        start("pirate", "Reds", "Blues");
        String before = Files.readString(folder.resolve("cup.json"));

        assertThat(shell(line).refusal()).contains(cause);
        assertThat(folder.resolve("cup.json")).hasContent(before);
        assertThat(folder.resolve("new.json")).doesNotExist();
    }
}
