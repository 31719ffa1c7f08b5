package io.github.broadside.examples.cli;

import io.github.broadside.core.bot.Arena;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.sitting.Lineup;
import io.vavr.collection.Seq;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that play many games between bots. */
final class RunOptions {
    @Option(names = "--games", paramLabel = "N", description = "How many games; 100 unless given.")
    long games = 100;

    @Option(names = "--threads", paramLabel = "T", description = "How many threads; one for each core unless given.")
    int threads = Math.min(Arena.MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Mixin
    TimeLimitOption time = new TimeLimitOption();

    long games() {
        return within("--games", games, 1, Arena.MAX_GAMES);
    }

    int threads() {
        return (int) within("--threads", threads, 1, Arena.MAX_THREADS);
    }

    static <S, A> Seq<NamedBot<S, A>> bots(Seq<String> names, Guests guests) {
        if (names.exists(name -> Names.same(name, Lineup.HUMAN))) {
            throw new BadInputException(
                    Bots.names().mkString("A human can play but not simulate; choose from ", ", ", ""));
        }
        return names.map(guests::forEachThread);
    }

    static long within(String option, long count, long least, long most) {
        if (count < least || count > most) {
            throw new BadInputException(option + " is from " + least + " to " + most + ", not " + count);
        }
        return count;
    }
}
