package io.github.broadside.examples.cli;

import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.learn.Course;
import io.github.broadside.examples.learn.Environments;
import io.github.broadside.examples.sitting.Outputs;
import io.github.broadside.examples.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Steps many matches at once for a learner; Python's broadside.envs starts it.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class EnvsCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    GameOptions game = new GameOptions();

    @Option(names = "--arrays", required = true, paramLabel = "FILE", description = "A new file for the shared arrays.")
    Path arrays = Path.of("");

    @Option(names = "--count", paramLabel = "N", description = "How many matches; 1 unless given.")
    int count = 1;

    @Option(
            names = "--opponent",
            paramLabel = "BOT",
            description = "Who plays the other seats; without it, the learner.")
    @Nullable
    String opponent;

    @Option(names = "--seat", paramLabel = "N", description = "The learner's seat; without it, each in turn.")
    @Nullable
    Integer seat;

    @Option(names = "--shaping", paramLabel = "X", description = "The weight of the game's evaluation in the reward.")
    double shaping;

    @Mixin
    TimeLimitOption time = new TimeLimitOption();

    EnvsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        try (Guests guests = time.guests()) {
            new Environments<>(course(game.choose(terminal).setup(), guests), count, arrays)
                    .serve(terminal.in(), terminal.out());
        } catch (BadInputException | RefusedException e) {
            // The program that started this reads replies, and has its own way to tell a person.
            terminal.out().json(Environments.refusal(e));
        } catch (IOException e) {
            throw Outputs.failed(arrays, e);
        }
    }

    private <S, A> Course<S, A> course(Setup<S, A> setup, Guests guests) {
        return new Course<>(
                setup.game(),
                setup.layOut().getOrElseThrow(RefusedException::new),
                io.vavr.control.Option.of(opponent).<NamedBot<S, A>>map(guests::forEachThread),
                io.vavr.control.Option.of(seat),
                shaping);
    }
}
