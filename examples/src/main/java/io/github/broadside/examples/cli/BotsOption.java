package io.github.broadside.examples.cli;

import io.github.broadside.examples.sitting.Lineup;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says who plays. */
final class BotsOption {
    @Option(
            names = "--bots",
            paramLabel = "A,B",
            description = "Who plays each seat: random, heuristic (the default), mcts, mcts:ITERATIONS,"
                    + " easy, fair, hard,"
                    + " class:NAME, exec:COMMAND or human. A shorter list repeats.")
    @Nullable
    String given;

    Seq<String> names() {
        return namesOr(Vector.of(Lineup.USUAL_BOT));
    }

    Seq<String> namesOr(Seq<String> usual) {
        return given == null ? usual : Vector.of(given.split(",", -1)).map(String::strip);
    }
}
