package io.github.broadside.examples.cli;

import io.github.broadside.core.Match;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.story.Ending;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.examples.sitting.Lineup;
import io.github.broadside.examples.sitting.Notes;
import io.github.broadside.examples.sitting.Outputs;
import io.github.broadside.examples.terminal.Narrator;
import io.github.broadside.examples.terminal.Output;
import io.github.broadside.examples.terminal.Output.Style;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a match is shown, and how the commands that show one begin and end. */
final class ShowOptions {
    @Option(names = "--html", paramLabel = "FILE", description = "Writes a replay page.")
    @Nullable
    Path page;

    @Option(
            names = "--seat",
            paramLabel = "SEAT",
            description =
                    "Tells, and puts in the page, only what this seat sees: its number from 0, its name, or spectator.")
    @Nullable
    String seat;

    @Mixin
    Format format = new Format();

    /** The one seat whose eyes were chosen, or none for the referee's. */
    Seq<Integer> eyes(Match<?, ?> match) {
        return seat == null ? Vector.empty() : Vector.of(Lineup.viewerOf(seat, match.seats()));
    }

    /** Refuses to write one file over another that the command reads. */
    static void protect(@Nullable Path input, String option, @Nullable Path output) {
        if (input != null && output != null && Outputs.same(input, output)) {
            throw new BadInputException(option + " would write over " + input + "; name another file");
        }
    }

    /** The seed and the fingerprint would tell a seat what is hidden and what is to come. */
    private static boolean mayKnowAll(Match<?, ?> match, Seq<Integer> audience) {
        return audience.isEmpty() || match.isOver();
    }

    static void introduce(Output story, String title, Match<?, ?> match, Notes notes, Seq<Integer> audience) {
        var shown = notes.seed().filter(any -> mayKnowAll(match, audience));
        story.line(Style.BOLD, title + shown.map(seed -> ", seed " + seed).getOrElse(""));
        Seq<String> bots = notes.bots();
        story.line(match.seats()
                .zipWithIndex((name, seat) -> name + " (" + bots.get(seat % bots.size()) + ")")
                .mkString(match.seats().size() == 2 ? " against " : ", "));
    }

    /** Ends the story: with how the match ended, or with where it stands. */
    static <S> void conclude(Output story, Match<S, ?> match, Notes notes, Seq<Integer> audience) {
        story.line("");
        if (audience.size() <= 1) {
            story.lines(match.game().describe(audience.isEmpty() ? match.state() : match.view(audience.head())));
            story.line("");
        }
        if (match.isOver()) {
            recall(story, match, audience);
        }
        story.line(
                Style.BOLD,
                match.result()
                        .map(result -> Ending.verdict(result, match.seats()))
                        .getOrElse("The game is not over."));
        String seed = audience.isEmpty()
                ? ""
                : notes.seed().map(number -> ", seed " + number).getOrElse("");
        story.line(
                Style.DIM,
                match.decisions() + " decisions"
                        + (mayKnowAll(match, audience) ? seed + ", fingerprint " + match.fingerprint() : ""));
    }

    private static void recall(Output story, Match<?, ?> match, Seq<Integer> audience) {
        int eyes = audience.size() == 1 ? audience.head() : Match.SPECTATOR;
        Seq<String> points = Ending.turningPoints(
                audience.isEmpty() ? match.eventsThatStand() : match.seenBy(eyes, match.eventsThatStand()),
                Narrator.castOf(match));
        if (points.nonEmpty()) {
            story.line(Style.BOLD, "Turning points");
            points.forEach(point -> story.line("  " + point));
            story.line("");
        }
    }

    static Json summary(Match<?, ?> match, Notes notes, Seq<Integer> audience) {
        boolean open = mayKnowAll(match, audience);
        return Json.object()
                .with("game", match.game().name())
                .with("seed", open ? notes.seed() : null)
                .with("decisions", match.decisions())
                .with("fingerprint", open ? match.fingerprint() : null)
                .with("result", match.result())
                .with("seats", match.seats());
    }
}
