package io.github.broadside.examples.replay;

import static io.github.broadside.examples.Ran.command;
import static io.github.broadside.examples.Ran.typing;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayPageTest {
    @TempDir
    Path folder;

    @Test
    void aClubNightIsUnderThreeMegabytes() throws IOException {
        Path page = folder.resolve("page.html");

        command("play fleet --scenario club-night --seed 1 --json --html", page).text();

        assertThat(Files.size(page)).isLessThan(3_000_000);
    }

    @Test
    void aPageForOneSeatHoldsNoSecret() {
        Path page = folder.resolve("page.html");

        command("play hoard --stop-after 0 --html", page).text();
        assertThat(page).content().containsPattern("gem (ruby|opal|jade)");

        command("play hoard --stop-after 0 --seat 0 --html", page).text();
        assertThat(page).content().contains("gem unknown").doesNotContainPattern("ruby|opal|jade");
    }

    @Test
    void aMatchHasOnePageWhetherItIsPlayedResumedOrReplayed() {
        Path save = folder.resolve("save.json");
        Path played = folder.resolve("played.html");
        Path again = folder.resolve("again.html");
        command("play hoard --seed 2 --html", played).text();
        command("play hoard --seed 2 --stop-after 4 --save", save).text();

        command("resume", save, "--save", save, "--html", again).text();
        assertThat(again).hasSameBinaryContentAs(played);

        command("replay", save, "--html", again).text();
        assertThat(again).hasSameBinaryContentAs(played);
    }

    @Test
    void aMatchThatStillWantsItsFirstRollHasAPage() {
        Path page = folder.resolve("page.html");

        typing("", "play musket --real-dice --html", page, "--save", folder.resolve("save.json"))
                .text();

        assertThat(page).content().contains("\"decisions\":[0]");
    }

    @Test
    void aFrameIsWrittenAsRunsOfTheOneBefore() {
        assertThat(Difference.between(List.of(5, 6, 7, 8, 9), List.of(5, 6, 1, 8, 9, 7)))
                .containsExactly(-1, 2, 1, -4, 2, 7);
    }
}
