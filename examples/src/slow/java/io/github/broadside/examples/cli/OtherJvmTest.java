package io.github.broadside.examples.cli;

import static io.github.broadside.examples.Ran.command;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.box.Games;
import io.github.broadside.core.json.Json;
import io.github.broadside.examples.Launch;
import io.vavr.collection.Vector;
import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OtherJvmTest {
    @TempDir
    Path folder;

    static Vector<String> games() {
        return Games.installed().map(box -> box.game().name());
    }

    /** Each launch orders hashed collections differently, so this also shows that a seed gives one fingerprint. */
    @ParameterizedTest
    @MethodSource("games")
    void aGameStoppedHereEndsInAnotherJvmAsItWouldHaveHere(String game) throws Exception {
        Path save = folder.resolve("save.json");
        String play = "play " + game + " --seed 11 --json";
        Json whole = command(play).json();
        command(play + " --stop-after", whole.get("decisions").integer() / 3, "--save", save)
                .text();

        var resumed = Launch.run(Launch.in(folder, Launch.broadside("resume save.json --json")));

        assertThat(resumed.err()).as("the log replays there").isEmpty();
        assertThat(resumed.json()).isEqualTo(whole);
    }

    @Test
    void aSeedGivesOneStoryInUtf8WhateverTheLocale() throws Exception {
        String play = "play fleet --scenario duel --seed 2";
        ProcessBuilder other = Launch.in(folder, Launch.broadside(play).insert(1, "-Duser.language=tr"));
        other.environment().put("LC_ALL", "C");

        assertThat(Launch.run(other).text())
                .contains("45°")
                .isEqualTo(command(play).text());
    }

    @Test
    void anInterruptedGameIsSavedThoughNoFileWasNamed() throws Exception {
        Process process = Launch.in(folder, Launch.broadside("play hoard --bots human --seed 1"))
                .start();
        try (BufferedReader screen = process.inputReader(UTF_8)) {
            process.getOutputStream().write("stroll\nrest\nhint\n".getBytes(UTF_8));
            process.getOutputStream().flush();
            assertThat(screen.lines().anyMatch(line -> line.startsWith("Try: ")))
                    .isTrue();
            // This sends the signal and leaves the input open, as Ctrl-C does.
            process.toHandle().destroy();
            process.waitFor();
        } finally {
            process.destroyForcibly();
        }

        Json saved = command("replay --json", folder.resolve("hoard-save.json")).json();
        assertThat(saved.get("decisions").integer()).isEqualTo(2);
    }

    @Test
    void aFileTooDenseForTheHeapIsBadInput() throws Exception {
        Files.writeString(folder.resolve("dense.json"), "[" + "{\"a\":0},".repeat(500_000) + "]");

        var ran = Launch.run(
                Launch.in(folder, Launch.broadside("resume dense.json").insert(1, "-Xmx48m")));

        assertThat(ran.err()).startsWith("dense.json, line 1").contains("-Xmx").hasLineCount(1);
    }
}
