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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnTeamTest {
    private static final Path MILLERS = Launch.ROOT.resolve("examples/league/millers.xml");
    private static final Path GNASHERS = Launch.ROOT.resolve("examples/league/gnashers.json");

    @TempDir
    Path folder;

    private Path withTwoApothecaries() throws IOException {
        return Files.writeString(
                folder.resolve("two.xml"), Files.readString(MILLERS).replace("<apothecaries>1", "<apothecaries>2"));
    }

    @Test
    void crewShowsATeamAndWritesItAsACrewFile() throws IOException {
        Ran written = command("crew --json", withTwoApothecaries());

        assertThat(CrewFile.parse(written.json().toString())).isEqualTo(CrewFile.read(MILLERS));
        assertThat(written.err()).contains("Apothecaries: the file has 2");
        assertThat(command("crew", MILLERS).text())
                .contains("Millers (Human)", "+1 ST, damaged back (niggling)", "journeyman");
        assertThat(command("crew", GNASHERS, "--roster", MILLERS).refusal())
                .contains("Only a team in XML takes a roster");
    }

    @Test
    void aScenarioNamesATeamsFileFromItsOwnFolderOrHoldsIt() throws IOException {
        withTwoApothecaries();
        Json named =
                Json.object().with("game", "bloodbowl").with("home", "two.xml").with("away", Json.read(GNASHERS));
        Json held = named.with("home", Files.readString(MILLERS))
                .with("away", Json.object().with("file", GNASHERS.toString()));

        Vector<Ran> runs = Vector.empty();
        for (Json scenario : List.of(named, held)) {
            Path file = Files.writeString(folder.resolve("match.json"), scenario.toString());
            runs = runs.append(command("play --seed 1 --stop-after 1 --json --scenario-file", file));
        }

        assertThat(runs.head().json().get("seats").toString()).contains("Millers", "Gnashers");
        assertThat(runs.head().json()).isEqualTo(runs.last().json());
        assertThat(runs.head().err()).contains("Apothecaries");
    }

    @Test
    void aReadyMadeOpponentHasTheNamesOfTheEditionPlayed() throws IOException {
        Json scenario = Json.object()
                .with("game", "bloodbowl")
                .with("home", MILLERS.toString())
                .with("away", "human");
        Path file = Files.writeString(folder.resolve("match.json"), scenario.toString());
        Function<String, Json> away =
                edition -> command("play --stop-after 1 --json --rule edition=" + edition + " --scenario-file", file)
                        .json()
                        .get("seats")
                        .items()
                        .last();

        assertThat(away.apply("pirate").text()).isEqualTo("Saltmarsh Sea Dogs");
        assertThat(away.apply("classic").text()).doesNotContain("Sea", " II");
    }

    @Test
    void aCallerWhoAsksOnlyForTheCrewHasTheNotesInHisLog() throws IOException {
        List<String> logged = new ArrayList<>();
        Logger log = Logger.getLogger(CrewFile.class.getName());
        log.setFilter(entry -> !logged.add(entry.getMessage()));
        try {
            CrewFile.read(withTwoApothecaries());
        } finally {
            log.setFilter(null);
        }

        assertThat(logged).singleElement().asString().contains("Millers", "Apothecaries");
    }

    @Test
    void withoutTheXmlModuleAllElseIsReadAndXmlSaysWhatItNeeds() throws Exception {
        Vector<String> command = Launch.java(Launch.CLASS_PATH)
                .appendAll(List.of(
                        "--limit-modules",
                        "java.base",
                        Reader.class.getName(),
                        GNASHERS.toString(),
                        MILLERS.toString()));

        Ran ran = Launch.run(Launch.in(folder, command));

        assertThat(ran.out()).contains("Gnashers");
        assertThat(ran.err()).contains("BadInputException", "--add-modules java.xml");
    }

    /** A program of the other JVM. */
    static final class Reader {
        private Reader() {}

        public static void main(String[] files) {
            Vector.of(files).forEach(file -> System.out.println(CrewFile.read(Path.of(file))));
        }
    }
}
