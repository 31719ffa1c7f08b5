package io.github.broadside.examples.cli;

import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.learn.Dataset;
import io.github.broadside.examples.sitting.Lineup;
import io.github.broadside.examples.sitting.Outputs;
import io.github.broadside.examples.sitting.Timeline;
import io.github.broadside.examples.terminal.Progress;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description = "Writes games, played by bots or saved, as NumPy arrays for a learner to imitate.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class DatasetCommand implements Runnable {
    private static final int MOST_GAMES = 1_000_000;
    private static final List<String> FOR_SAVES = List.of("--saves", "--out", "--json");

    private final Terminal terminal;

    @Mixin
    GameOptions game = new GameOptions();

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The .npz file to write.")
    Path out = Path.of("");

    @Mixin
    SeedOption seed = new SeedOption();

    @Mixin
    BotsOption bots = new BotsOption();

    @Option(names = "--games", paramLabel = "N", description = "How many games, rotating the seats; 10 unless given.")
    long games = 10;

    @Option(names = "--saves", arity = "1..*", paramLabel = "FILE", description = "Finished games, in place of GAME.")
    List<Path> saves = new ArrayList<>();

    @Mixin
    TimeLimitOption time = new TimeLimitOption();

    @Mixin
    Format format = new Format();

    @Spec
    CommandSpec command = CommandSpec.create();

    DatasetCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (!saves.isEmpty()) {
            requireNothingToPlay();
        }
        Outputs.requireWritable(out, Dataset.FILE);
        Dataset<?, ?> data = saves.isEmpty()
                ? play(game.choose(terminal).setup())
                : read(Games.named(Save.read(saves.get(0)).game()).game());
        try {
            Dataset.FILE.stream(out, data::write);
        } catch (IOException e) {
            throw Outputs.failed(out, e);
        }
        if (format.json) {
            terminal.out()
                    .json(Json.object()
                            .with("answers", data.size())
                            .with("inexact", data.inexact())
                            .with("bytes", data.bytes())
                            .with("seed", saves.isEmpty() ? seed.value() : null));
        } else {
            terminal.out()
                    .line(String.format(
                            Locale.ROOT,
                            "%s: %,d answers, of which %,d are inexact%s. Loaded, it takes %,d MB.",
                            out,
                            data.size(),
                            data.inexact(),
                            saves.isEmpty() ? ", from seed " + seed.value() : "",
                            1 + (data.bytes() >> 20)));
        }
    }

    private void requireNothingToPlay() {
        if (game.game != null) {
            throw new BadInputException("Give a game to play or --saves, not both");
        }
        for (OptionSpec given : command.commandLine().getParseResult().matchedOptions()) {
            if (!FOR_SAVES.contains(given.longestName())) {
                throw new BadInputException(given.longestName() + " is for games to play, and not for --saves");
            }
        }
    }

    private <S, A> Dataset<S, A> play(Setup<S, A> setup) {
        long count = RunOptions.within("--games", games, 1, MOST_GAMES);
        Match<S, A> sample = setup.start(Dice.seeded(0));
        Lineup.requireSeats(sample.seats(), bots.names());
        var data = new Dataset<>(sample);
        try (Guests guests = time.guests();
                var progress = new Progress(terminal.err(), "Games", count)) {
            Seq<NamedBot<S, A>> players = RunOptions.bots(bots.names(), guests);
            for (int number = 0; number < count; number++) {
                data.add(playOut(setup, players.rotateLeft(number), DiceStream.derive(seed.value(), number)));
                progress.reach(number + 1);
            }
        }
        return data;
    }

    private static <S, A> Seq<Match<S, A>> playOut(Setup<S, A> setup, Seq<NamedBot<S, A>> players, long diceSeed) {
        Vector<Match<S, A>> stages = Vector.of(setup.start(Dice.seeded(diceSeed)));
        while (!stages.last().isOver()) {
            NamedBot<S, A> bot = players.get(stages.last().toAct().get() % players.size());
            stages = stages.append(Guests.answer(bot, stages.last(), ~diceSeed)
                    .getOrElseThrow(why -> new BadInputException(bot.name() + " cannot go on: " + why)));
        }
        return stages;
    }

    private <S, A> Dataset<S, A> read(Game<S, A> rules) {
        var data = new Dataset<>(Save.read(saves.get(0)).load(rules).match());
        for (Path file : saves) {
            Save.Loaded<S, A> save = Save.read(file).load(rules);
            if (!save.replays() || !save.match().isOver()) {
                throw new BadInputException(
                        file + ": " + (save.replays() ? "The game is not over" : "Its log does not replay"));
            }
            try {
                data.add(Timeline.of(save, save.match()).stages());
            } catch (BadInputException e) {
                throw new BadInputException(file + ": " + e.getMessage(), e);
            }
        }
        return data;
    }
}
