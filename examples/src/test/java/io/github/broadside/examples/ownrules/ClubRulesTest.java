package io.github.broadside.examples.ownrules;

import static io.github.broadside.core.table.Length.cm;
import static io.github.broadside.core.table.Length.inches;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Save;
import io.github.broadside.core.json.Json;
import io.github.broadside.dice.Fraction;
import io.github.broadside.examples.Launch;
import io.github.broadside.examples.Ran;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketRules;
import io.github.broadside.musket.ShotResult;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClubRulesTest {
    private static final Path WRITTEN = Launch.ROOT.resolve("examples/scenarios/house-rules.json");

    @TempDir
    Path folder;

    /** Runs a command with the samples' service on the class path. */
    private static Ran atTheClub(String input, String line, Object... more) throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        try (var club = new URLClassLoader(
                new URL[] {Launch.ROOT.resolve("examples/own-rules").toUri().toURL()}, usual)) {
            thread.setContextClassLoader(club);
            return Ran.typing(input, line, more);
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    @Test
    void noSampleIsOverTwentyLines() throws IOException {
        for (String sample : Vector.of("Rain", "RakingFire")) {
            assertThat(Files.readAllLines(
                            Path.of("src/main/java/io/github/broadside/examples/ownrules", sample + ".java")))
                    .hasSizeLessThanOrEqualTo(20);
        }
    }

    @Test
    void rainSpoilsAThirdOfAllShots() {
        var shot = Musket.shot().under(MusketRules.standard().with(Rain.RULE)).at(cm(1));

        assertThat(shot.odds().of(ShotResult.MISS)).isEqualTo(Fraction.of(1, 3));
        assertThat(shot.withRealDice().toString()).contains("dry powder");
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "29, 3", "31, 2", "149, 2", "151, 4", "180, 4"})
    void aRakeHitsOnMoreFaces(int offTheBow, int faces) {
        var salvo = Fleet.salvo(1)
                .under(FleetRules.standard().with(RakingFire.RULE))
                .at(inches(5));

        assertThat(salvo.from(offTheBow).hits().odds().of(1)).isEqualTo(Fraction.of(faces, 6));
    }

    @Test
    void aGameUnderAnInstalledRuleIsSavedAndResumedOnlyWhereTheRuleIs() throws IOException {
        Path save = folder.resolve("wet.json");
        String play = "play musket --rule rain=on --rule round-cap=3 --seed 1 --json";
        Json whole = atTheClub("", play).json();
        atTheClub("", play + " --stop-after 62 --save", save).text();

        assertThat(Ran.command("resume", save).refusal()).contains("needs the house rule \"rain\"");
        assertThat(atTheClub("", "resume --json", save).json().get("fingerprint"))
                .isEqualTo(whole.get("fingerprint"));
        assertThat(atTheClub("", "replay", save).text()).contains("only fizzles");
    }

    @Test
    void aKeptSaveFindsItsRulesByTheirIds() {
        Save save = Save.read(Path.of("src/test/resources/own-rules/rain-given-to-two.json"));
        var loaded = save.knowing(Vector.of(Rain.RULE)).load(Musket.GAME);

        assertThat(loaded.warning()).isEmpty();
        assertThat(loaded.match().state().rules().own()).containsExactly(Rain.RULE.givenTo("Abel", "Zeno"));
    }

    @Test
    void anInstalledRuleIsAKeyOfItsResolversAndARuleOfItsGameAlone() throws IOException {
        assertThat(atTheClub("", "odds musket.shot distance=1 rain=on --json")
                        .json()
                        .get("outcomes")
                        .get("miss")
                        .text())
                .isEqualTo("1/3");
        assertThat(atTheClub("", "play fleet --rule rain=on").refusal())
                .contains("Unknown house rule \"rain\"", "raking-fire");
        assertThat(atTheClub("", "games musket").text())
                .contains("rain = off | on", "to-hit (roll)", "when: distance, cover");
    }

    @Test
    void theEngineTakesARuleByNameOrAsData() throws IOException {
        String own = Json.read(WRITTEN).get("rules").get("own").toString();
        String requests = """
                {"op":"new","game":"musket","rules":{"rain":"on","own":%s}}
                {"op":"view","match":1,"seat":0}
                """.formatted(own);

        assertThat(Json.parseAll(atTheClub(requests, "engine").text())
                        .last()
                        .get("view")
                        .get("rules")
                        .get("own")
                        .items())
                .hasSize(5)
                .contains(Json.of("rain"));
    }

    @Test
    void aRuleOfAScenarioFileCanBeSwept() {
        Json sweep = Ran.command(
                        "sweep --vary five-down --games 2 --seed 1 --rule round-cap=1 --json --scenario-file", WRITTEN)
                .json();

        assertThat(sweep.get("values").items().map(value -> value.get("value").text()))
                .containsExactly("off", "on");
    }
}
