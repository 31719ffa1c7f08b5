package io.github.broadside.examples.cli;

import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.League;
import io.github.broadside.core.bot.Tournament;
import io.github.broadside.examples.terminal.Progress;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Vector;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Plays --games between every two bots, and rates them.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class TournamentCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    GameOptions game = new GameOptions();

    @Mixin
    SeedOption seed = new SeedOption();

    @Option(
            names = "--bots",
            paramLabel = "A,B,C",
            description = "Two or more of random, heuristic, mcts and mcts:ITERATIONS; ${DEFAULT-VALUE} unless given.")
    String bots = "random,heuristic,mcts:100";

    @Mixin
    RunOptions run = new RunOptions();

    @Option(
            names = "--time-limit",
            paramLabel = "MS",
            description = "A bot that takes more milliseconds than this over a decision loses that game.")
    @Nullable
    Long timeLimit;

    @Mixin
    TableFormat format = new TableFormat();

    TournamentCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        format.requireOne();
        GameOptions.Chosen chosen = game.choose();
        Tournament<?, ?> tournament = tournament(chosen.setup());
        League league;
        try (var progress = new Progress(terminal.err(), "Games", tournament.totalGames())) {
            league = tournament.onProgress(progress::reach).run();
        }
        if (format.csv) {
            league.forfeits().forEach(forfeit -> terminal.err().line(forfeit.toString()));
        }
        format.write(terminal, chosen, seed.value(), league.table(), league.csv(), league.toJson());
    }

    private <S, A> Tournament<S, A> tournament(Setup<S, A> setup) {
        Tournament<S, A> tournament = Tournament.of(setup)
                .between(RunOptions.<S, A>bots(Vector.of(bots.split(",", -1)).map(String::strip)))
                .games(run.games())
                .threads(run.threads())
                .seed(seed.value());
        if (timeLimit == null) {
            return tournament;
        }
        return tournament.timeLimit(
                Duration.ofMillis(RunOptions.within("--time-limit", timeLimit, 1, Integer.MAX_VALUE)));
    }
}
