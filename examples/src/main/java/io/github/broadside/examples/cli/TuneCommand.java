package io.github.broadside.examples.cli;

import io.github.broadside.examples.sparring.Sparring;
import io.github.broadside.examples.terminal.Progress;
import io.github.broadside.examples.terminal.Terminal;
import io.github.broadside.examples.tuning.Fitter;
import io.github.broadside.examples.tuning.Tuner;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Tunes the weights of a game's heuristic by self-play, and writes them as its bot package keeps them.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class TuneCommand implements Runnable {
    /** The positions of every game are kept for a fit. */
    private static final long MOST_GAMES = 200_000;

    private static final long FEWEST_GAMES = 64;

    private final Terminal terminal;

    @Parameters(paramLabel = "GAME", description = "One of the five games.")
    String game = "";

    @Option(names = "--evaluation", description = "Fits the weights of its evaluation instead.")
    boolean evaluation;

    @Option(names = "--games", paramLabel = "N", description = "How many games; ${DEFAULT-VALUE} unless given.")
    long games = 2_000;

    @Mixin
    SeedOption seed = new SeedOption();

    TuneCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Sparring<?, ?> league = Sparring.of(game);
        String file;
        try (var progress =
                new Progress(terminal.err(), "Games", RunOptions.within("--games", games, FEWEST_GAMES, MOST_GAMES))) {
            file = evaluation
                    ? describe(Fitter.fit(league, games, seed.value(), progress::reach))
                    : new Tuner<>(league, seed.value())
                            .tune(games, progress::reach)
                            .toString();
        }
        terminal.out()
                .line("# examples/run tune " + league.game().name() + (evaluation ? " --evaluation" : "") + " --games "
                        + games + " --seed " + seed.value());
        terminal.out().lines(file);
    }

    private static String describe(Fitter.Fit fit) {
        return String.format(
                        Locale.ROOT,
                        "# Mean squared error in games that it was not fitted to: %.4f, from %.4f with the guesses",
                        fit.error(),
                        fit.errorOfGuesses())
                + "\n" + fit.weights();
    }
}
