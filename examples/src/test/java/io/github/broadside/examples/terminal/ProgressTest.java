package io.github.broadside.examples.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private static String drawn(boolean screen, Duration patience) {
        var written = new ByteArrayOutputStream();
        try (var progress = new Progress(new Output(written, screen, false), "Games", 40, patience)) {
            progress.reach(40);
        }
        return written.toString(UTF_8);
    }

    @Test
    void aShortRunShowsNothing() {
        assertThat(drawn(false, Duration.ofHours(1))).isEmpty();
    }

    @Test
    void aLogGetsWholeLines() {
        assertThat(drawn(false, Duration.ZERO)).contains("40/40").endsWith("\n").doesNotContain("\r");
    }

    @Test
    void aScreenIsRedrawnInPlaceAndLeftClean() {
        assertThat(drawn(true, Duration.ZERO))
                .contains("\rGames 100%")
                .endsWith(" \r")
                .doesNotContain("\n");
    }
}
