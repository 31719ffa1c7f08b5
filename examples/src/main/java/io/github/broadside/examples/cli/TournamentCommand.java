package io.github.broadside.examples.cli;

import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.League;
import io.github.broadside.core.bot.Tournament;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.terminal.Progress;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Vector;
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
            description = "Two or more bots, as for simulate; ${DEFAULT-VALUE} unless given.")
    String bots = "random,heuristic,mcts:100";

    @Mixin
    RunOptions run = new RunOptions();

    @Mixin
    TableFormat format = new TableFormat();

    TournamentCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Guests guests = run.time.guests()) {
            run(guests);
        }
    }

    private void run(Guests guests) {
        format.requireOne();
        GameOptions.Chosen chosen = game.choose(terminal);
        Tournament<?, ?> tournament = tournament(chosen.setup(), guests);
        League league;
        try (var progress = new Progress(terminal.err(), "Games", tournament.totalGames())) {
            league = tournament.onProgress(progress::reach).run();
        }
        if (format.csv) {
            league.forfeits().forEach(forfeit -> terminal.err().line(forfeit.toString()));
        }
        format.write(terminal, chosen, seed.value(), league.table(), league.csv(), league.toJson());
    }

    private <S, A> Tournament<S, A> tournament(Setup<S, A> setup, Guests guests) {
        Tournament<S, A> tournament = Tournament.of(setup)
                .between(RunOptions.<S, A>bots(Vector.of(bots.split(",", -1)).map(String::strip), guests))
                .games(run.games())
                .threads(run.threads())
                .seed(seed.value());
        return run.time.millis == null ? tournament : tournament.timeLimit(run.time.limit());
    }
}
