package io.github.broadside.examples.cli;

import io.github.broadside.core.FileKind;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.Balance;
import io.github.broadside.core.bot.Sweep;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.rules.HouseRule;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.sitting.Lineup;
import io.github.broadside.examples.sitting.Outputs;
import io.github.broadside.examples.terminal.Progress;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Plays --games for each value of a house rule or a force's size, and scores the seats.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class SweepCommand implements Runnable {
    private static final FileKind CHART = FileKind.ofText(
            "a chart", head -> head.startsWith("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width="));

    private final Terminal terminal;

    @Mixin
    GameOptions game = new GameOptions();

    @Option(
            names = "--vary",
            paramLabel = "RULE=A,B",
            description = "The house rule to vary, and its values. With only its name, every value that it lists.")
    @Nullable
    String vary;

    @Option(
            names = "--force",
            paramLabel = "SEAT=A,B",
            description = "The seat whose force to vary, by its number from 0 or its name, and how many pieces it has.")
    @Nullable
    String force;

    @Mixin
    SeedOption seed = new SeedOption();

    @Mixin
    BotsOption bots = new BotsOption();

    @Mixin
    RunOptions run = new RunOptions();

    @Option(names = "--svg", paramLabel = "FILE", description = "Writes a chart.")
    @Nullable
    Path chart;

    @Mixin
    TableFormat format = new TableFormat();

    SweepCommand(Terminal terminal) {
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
        Sweep<?, ?> sweep = sweep(chosen.box(), chosen.setup(), guests);
        if (chart != null) {
            ShowOptions.protect(game.file, "--svg", chart);
            Outputs.requireWritable(chart, CHART);
        }
        Balance balance;
        try (var progress = new Progress(terminal.err(), "Games", sweep.totalGames())) {
            balance = sweep.onProgress(progress::reach).run();
        }
        format.write(terminal, chosen, seed.value(), balance.table(), balance.csv(), balance.toJson());
        if (chart != null) {
            draw(balance, chart);
        }
    }

    private <S, A> Sweep<S, A> sweep(GameBox<?, ?> box, Setup<S, A> setup, Guests guests) {
        Sweep<S, A> sweep;
        if (vary != null && force == null) {
            sweep = ofRule(box, setup, vary.split("=", 2));
        } else if (force != null && vary == null) {
            sweep = ofForce(setup, force);
        } else {
            throw new BadInputException("Give one of --vary RULE=A,B and --force SEAT=A,B");
        }
        return sweep.between(RunOptions.<S, A>bots(bots.names(), guests))
                .games(run.games())
                .threads(run.threads())
                .seed(seed.value());
    }

    private <S, A> Sweep<S, A> ofRule(GameBox<?, ?> box, Setup<S, A> setup, String[] nameAndValues) {
        // A scenario file may have rules of its own.
        Seq<HouseRule<?>> rules = setup.layOut().getOrNull() instanceof UnderHouseRules state
                ? state.rules().named()
                : box.houseRules();
        HouseRule<?> rule = Names.choose("house rule", nameAndValues[0], rules, HouseRule::name);
        if (game.rules.has(rule.name())) {
            throw new BadInputException("The house rule " + rule.name() + " is given to both --rule and --vary");
        }
        Seq<String> values = nameAndValues.length == 2 ? list(nameAndValues[1]) : rule.values();
        if (nameAndValues.length < 2 && values.size() < 2) {
            throw new BadInputException("Give the values to try: --vary " + rule.name() + "=A,B");
        }
        return Sweep.ofRule(setup, rule.name(), values.toJavaArray(String[]::new));
    }

    private static <S, A> Sweep<S, A> ofForce(Setup<S, A> setup, String typed) {
        int equals = typed.lastIndexOf('=');
        Seq<String> sizes = list(typed.substring(equals + 1));
        if (equals < 0 || !sizes.forAll(size -> size.matches("[0-9]{1,9}"))) {
            throw new BadInputException("Write --force " + Names.show(typed) + " as a seat and whole numbers: 0=4,5,6");
        }
        Seq<String> seats = setup.game().seats(setup.layOut().getOrElseThrow(RefusedException::new));
        int seat = Lineup.seatOf(typed.substring(0, equals), seats);
        return Sweep.ofForce(
                setup, seat, sizes.toJavaStream().mapToInt(Integer::parseInt).toArray());
    }

    private static Seq<String> list(String typed) {
        return Vector.of(typed.split(",", -1)).map(String::strip);
    }

    private void draw(Balance balance, Path file) {
        try {
            CHART.check(file);
            Files.writeString(file, balance.svg());
        } catch (IOException e) {
            throw Outputs.failed(file, e);
        }
        terminal.err().line("Wrote the chart " + file);
    }
}
