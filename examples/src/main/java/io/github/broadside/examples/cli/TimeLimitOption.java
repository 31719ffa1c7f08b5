package io.github.broadside.examples.cli;

import io.github.broadside.examples.guest.Guests;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says how long a bot in another process may think. */
final class TimeLimitOption {
    private static final long USUAL_MILLIS = 10_000;

    @Option(
            names = "--time-limit",
            paramLabel = "MS",
            description =
                    "An exec: bot that takes more milliseconds than this over a decision forfeits; 10000 unless given. In a tournament, a limit that is given binds every bot.")
    @Nullable
    Long millis;

    Duration limit() {
        return Duration.ofMillis(
                millis == null ? USUAL_MILLIS : RunOptions.within("--time-limit", millis, 1, Integer.MAX_VALUE));
    }

    Guests guests() {
        return new Guests(limit());
    }
}
