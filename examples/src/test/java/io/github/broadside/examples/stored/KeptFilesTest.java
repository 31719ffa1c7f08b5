package io.github.broadside.examples.stored;

import static io.github.broadside.examples.stored.Kept.assertHolds;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.bloodbowl.crew.CrewFile;
import io.github.broadside.bloodbowl.league.LeagueFile;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Json;
import io.github.broadside.examples.Ran;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Kept scenario, crew and league files open to what their release made of them, which is beside each as {@code .opened}. */
class KeptFilesTest {
    static Vector<Path> scenarios() throws IOException {
        return Kept.in("scenarios");
    }

    static Vector<Path> crews() throws IOException {
        return Kept.in("crews");
    }

    static Vector<Path> leagues() throws IOException {
        return Kept.in("leagues");
    }

    @Test
    void everyGameHasAScenario() throws IOException {
        assertThat(scenarios().map(file -> ScenarioFile.read(file).game())).containsAll(Kept.games());
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void aScenarioGivesTheSameSetUp(Path file) {
        ScenarioFile scenario = ScenarioFile.read(file);

        assertHolds(
                Json.of(scenario.setUp(Games.named(scenario.game())).layOut().get()), opened(file));
    }

    @ParameterizedTest
    @MethodSource("crews")
    void aCrewFileGivesTheSameCrew(Path file) {
        assertHolds(Json.of(CrewFile.read(file)), opened(file));
    }

    @ParameterizedTest
    @MethodSource("leagues")
    void aLeagueComesToTheSameTablesAndTeamsAndKeepsAllThatItHeld(Path file) {
        assertHolds(Ran.command("league show --json", file).json(), opened(file));
        assertHolds(Json.parse(LeagueFile.text(LeagueFile.read(file))), Json.read(file));
    }

    private static Json opened(Path file) {
        return Json.read(Path.of(file.toString().replace(".json", ".opened")));
    }
}
