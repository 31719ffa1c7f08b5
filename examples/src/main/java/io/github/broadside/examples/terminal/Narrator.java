package io.github.broadside.examples.terminal;

import io.github.broadside.core.Drawn;
import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.Rolled;
import io.github.broadside.core.story.Line;
import io.github.broadside.core.story.Storyteller;
import io.github.broadside.examples.terminal.Output.Style;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Tells a match's events to an audience, which hears aloud only what all of its seats may know. */
public final class Narrator {
    private static final Pattern LONG_BRACKETS = Pattern.compile("(\\([^(,]*),[^(]*\\)$");

    private final Output to;
    private final Storyteller teller = new Storyteller();
    private final Seq<Integer> audience;
    private final Map<Integer, List<Event>> asides = new TreeMap<>();
    private Match<?, ?> table;

    /** A narrator for these seats of a match, or its spectator. With no seat it speaks to the referee, and tells every secret. */
    public Narrator(Output to, Match<?, ?> table, Seq<Integer> audience) {
        this.table = table;
        this.to = to;
        this.audience = audience;
    }

    /** What a person calls the pieces of a match, as everyone may know. */
    public static <S> io.vavr.collection.Map<String, String> castOf(Match<S, ?> match) {
        return match.game().cast(match.view(Match.SPECTATOR));
    }

    /** The same, {@linkplain #brief briefly}. */
    public static io.vavr.collection.Map<String, String> briefCastOf(Match<?, ?> match) {
        return castOf(match).mapValues(Narrator::brief);
    }

    /** A name with only the first item in its brackets, for where there is little room. */
    public static String brief(String name) {
        return LONG_BRACKETS.matcher(name).replaceFirst("$1)");
    }

    /** Tells the latest events of the match, which has gone on. */
    public void follow(Match<?, ?> match) {
        table = match;
        tell(match.latestEvents());
    }

    /** Tells some events. One that the seats of the audience see differently is kept for {@link #confide}. */
    public void tell(Seq<Event> events) {
        List<Event> aloud = new ArrayList<>();
        for (Event event : events) {
            Seq<Option<Event>> versions = audience.isEmpty()
                    ? Vector.of(Option.some(event))
                    : audience.map(seat -> table.seenBy(seat, Vector.of(event)).headOption())
                            .distinct();
            if (versions.size() == 1) {
                versions.head().forEach(aloud::add);
            } else {
                audience.forEach(seat -> event.seenBy(seat).forEach(asidesFor(seat)::add));
            }
        }
        say(aloud);
    }

    /** Tells what was held back in case more of the same came. */
    public void pause() {
        teller.finish().forEach(this::print);
    }

    /** Tells one seat, who now has the screen to itself, what was kept for it. */
    public void confide(int seat) {
        say(asidesFor(seat));
        pause();
        asidesFor(seat).clear();
    }

    /** Tells one seat again all that it has missed, since the screen has been wiped. */
    public void retell(int seat, Seq<Event> seen) {
        asidesFor(seat).clear();
        say(seen.asJava());
        pause();
    }

    private List<Event> asidesFor(int seat) {
        return asides.computeIfAbsent(seat, any -> new ArrayList<>());
    }

    private void say(List<Event> events) {
        if (!events.isEmpty()) {
            teller.hear(events, castOf(table)).forEach(this::print);
        }
    }

    private void print(Line line) {
        if (line.event().isHeading()) {
            to.line("");
            to.line(Style.BOLD, line.text());
        } else if (line.event() instanceof Rolled || line.event() instanceof Drawn) {
            to.line(Style.DIM, "      " + line.text());
        } else {
            to.line(line.highlight().isDefined() ? Style.BOLD : Style.PLAIN, "  " + line.text());
        }
    }
}
