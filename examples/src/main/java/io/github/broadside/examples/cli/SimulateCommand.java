package io.github.broadside.examples.cli;

import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.core.bot.Report;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.sitting.Lineup;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Output.Style;
import io.github.broadside.examples.terminal.Progress;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Seq;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Plays many games between bots, rotating the seats, and scores them.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class SimulateCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    GameOptions game = new GameOptions();

    @Mixin
    SeedOption seed = new SeedOption();

    @Mixin
    BotsOption bots = new BotsOption();

    @Mixin
    RunOptions run = new RunOptions();

    @Option(
            names = "--first-game",
            paramLabel = "N",
            description = "Starts at this game of the seed's run, counting from 0: for sharing a run out.")
    long firstGame;

    @Mixin
    Format format = new Format();

    SimulateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Guests guests = run.time.guests()) {
            run(guests);
        }
    }

    private void run(Guests guests) {
        GameOptions.Chosen chosen = game.choose(terminal);
        Arena<?, ?> arena = arena(chosen.setup(), guests);
        Report report;
        try (var progress = new Progress(terminal.err(), "Games", run.games())) {
            report = arena.onProgress(progress::reach).run();
        }
        Output out = terminal.out();
        if (format.json) {
            out.json(report.toJson().with("game", chosen.box().game().name()).with("seed", seed.value()));
            return;
        }
        out.line(
                Style.BOLD,
                chosen.setup().layOut().map(chosen.box()::titleOf).get() + ": " + chosen.scenario() + ", seed "
                        + seed.value());
        out.line(String.format(
                Locale.ROOT,
                "%,d games, %,d capped, %,d decisions in %.1f seconds",
                report.games(),
                report.capped(),
                report.decisions(),
                report.seconds()));
        out.line(report.endings()
                .toVector()
                .map(end -> end._1() + " " + end._2())
                .mkString("Endings: ", ", ", ""));
        out.line("");
        out.lines(report.table());
    }

    private <S, A> Arena<S, A> arena(Setup<S, A> setup, Guests guests) {
        Seq<String> names = bots.names();
        Seq<NamedBot<S, A>> players = RunOptions.bots(names, guests);
        long first = RunOptions.within("--first-game", firstGame, 0, Arena.MAX_GAMES - run.games());
        Lineup.requireSeats(setup.game().seats(setup.layOut().getOrElseThrow(RefusedException::new)), names);
        return Arena.of(setup)
                .between(players)
                .range(first, run.games())
                .threads(run.threads())
                .seed(seed.value());
    }
}
