package io.github.broadside.examples.cli;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.core.bot.Report;
import io.github.broadside.core.bot.Standing;
import io.github.broadside.core.text.Columns;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.sparring.Sparring;
import io.github.broadside.examples.terminal.Progress;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.Tuple2;
import io.vavr.collection.Vector;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Plays a bot against the game's league of bots with one idea each, and gives their scores.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class SparCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "GAME", description = "One of the five games.")
    String game = "";

    @Option(names = "--bot", paramLabel = "NAME", description = "A bot, as for simulate; heuristic unless given.")
    String bot = "heuristic";

    @Option(names = "--ground", paramLabel = "NAME", description = "Plays only this of the league's set-ups.")
    @Nullable
    String ground;

    @Option(names = "--partner", paramLabel = "NAME", description = "Plays only this of the league's bots.")
    @Nullable
    String partner;

    @Mixin
    SeedOption seed = new SeedOption();

    @Mixin
    RunOptions run = new RunOptions();

    SparCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Sparring<?, ?> league = Sparring.of(game);
        league = ground == null ? league : league.on(ground);
        league = partner == null ? league : league.against(partner);
        try (Guests guests = run.time.guests()) {
            Vector<Vector<Object>> rows = spar(league, guests);
            terminal.out().line("Each partner's score against " + bot + ", seed " + seed.value());
            terminal.out().lines(new Columns(Vector.of("ground", "partner", "score", "low", "high"), rows).table());
        }
    }

    private <S, A> Vector<Vector<Object>> spar(Sparring<S, A> league, Guests guests) {
        Bot<S, A> tested = RunOptions.<S, A>bots(Vector.of(bot), guests).head();
        Vector<Vector<Object>> rows = Vector.empty();
        long games = run.games() * league.grounds().size() * league.partners().size();
        var played = new AtomicLong();
        try (var progress = new Progress(terminal.err(), "Games", games)) {
            for (Tuple2<String, Setup<S, A>> where : league.grounds()) {
                Arena<S, A> arena = Arena.of(where._2)
                        .games(run.games())
                        .threads(run.threads())
                        .seed(seed.value())
                        .onProgress(count -> progress.reach(played.incrementAndGet()));
                arena = run.time.millis == null ? arena : arena.timeLimit(run.time.limit());
                for (NamedBot<S, A> opponent : league.partners()) {
                    Report report = arena.between(opponent, tested).run();
                    report.forfeits()
                            .headOption()
                            .forEach(forfeit -> terminal.err().line(forfeit.toString()));
                    Standing its = report.bot(0);
                    rows = rows.append(Vector.of(
                            where._1,
                            its.name(),
                            its.score(),
                            its.interval().low(),
                            its.interval().high()));
                }
            }
        }
        return rows;
    }
}
