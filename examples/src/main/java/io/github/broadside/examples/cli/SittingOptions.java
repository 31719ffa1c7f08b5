package io.github.broadside.examples.cli;

import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.guest.Guests;
import io.github.broadside.examples.sitting.Desk;
import io.github.broadside.examples.sitting.Keeper;
import io.github.broadside.examples.sitting.Lineup;
import io.github.broadside.examples.sitting.Notes;
import io.github.broadside.examples.sitting.Sitting;
import io.github.broadside.examples.sitting.Timeline;
import io.github.broadside.examples.terminal.Narrator;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Seeds;
import io.github.broadside.examples.terminal.Terminal;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** The options that {@code play} and {@code resume} share, and the sitting that they lead to. */
final class SittingOptions {
    /** Where a sitting starts, with what to tell of the match so far, and whether the players throw the dice. */
    record Start<S, A>(String title, Timeline<S, A> timeline, Notes notes, Seq<Event> recap, boolean realDice) {}

    @Mixin
    BotsOption bots = new BotsOption();

    @CommandLine.Option(names = "--save", paramLabel = "FILE", description = "Saves the match, however it stops.")
    @Nullable
    Path save;

    @CommandLine.Option(
            names = "--stop-after",
            paramLabel = "DECISIONS",
            description = "Stops when the match has had this many decisions in all.")
    int stopAfter = Integer.MAX_VALUE;

    @CommandLine.Option(names = "--real-dice", description = "Asks you to throw each roll.")
    boolean realDice;

    @Mixin
    TimeLimitOption time = new TimeLimitOption();

    @Mixin
    ShowOptions show = new ShowOptions();

    /** The seed that was asked for. With none, people get keyed dice, and bots alone a seed that can be shown. */
    Option<Long> seed(@Nullable Long given, Seq<String> players) {
        if (given != null || Lineup.hasPerson(players)) {
            return Option.of(given);
        }
        return Option.some(show.seat == null ? Seeds.pick() : Seeds.pickUnguessable());
    }

    <S, A> void sit(Terminal terminal, Start<S, A> start) {
        try (Guests guests = time.guests()) {
            sit(terminal, start, guests);
        }
    }

    private <S, A> void sit(Terminal terminal, Start<S, A> start, Guests guests) {
        if (stopAfter < 0) {
            throw new BadInputException("--stop-after is 0 or more, not " + stopAfter);
        }
        Match<S, A> first = start.timeline().now();
        Lineup<S, A> lineup = Lineup.of(first.seats(), start.notes().bots(), guests);
        Seq<Integer> eyes = show.eyes(first);
        Seq<Integer> people = lineup.people();
        if (people.nonEmpty() && eyes.nonEmpty() && !eyes.equals(people)) {
            throw new BadInputException("A human sees the game from their own seat, so leave --seat out");
        }
        var keeper = new Keeper<S, A>(terminal.err(), start.notes(), Option.of(save), Option.of(show.page));

        Seq<Integer> audience = people.isEmpty() ? eyes : people;
        Output story = story(terminal, people.nonEmpty() || start.realDice());
        var narrator = new Narrator(story, first, audience);
        ShowOptions.introduce(story, start.title(), first, start.notes(), audience);
        narrator.tell(start.recap());
        var desk = new Desk<>(terminal.in(), story, narrator, keeper);
        new Sitting<>(start.timeline(), lineup, start.notes().botSeed(), eyes, desk).play(stopAfter, last -> {
            ShowOptions.conclude(story, last, start.notes(), audience);
            if (show.format.json) {
                terminal.out().json(ShowOptions.summary(last, start.notes(), audience));
            }
        });
    }

    private Output story(Terminal terminal, boolean attended) {
        if (!show.format.json) {
            return terminal.out();
        }
        return attended ? terminal.err() : Output.to(OutputStream.nullOutputStream());
    }
}
