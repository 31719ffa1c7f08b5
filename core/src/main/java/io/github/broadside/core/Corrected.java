package io.github.broadside.core;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * The referee has corrected the match.
 *
 * @param why his reason, which everyone is told
 * @param changes in words, how the position differs: for a seat, how its own view does
 * @param seenAs only in the referee's event, and only if some saw less: the changes for each seat, and last for a spectator
 */
@Kind("corrected")
public record Corrected(
        String why, Seq<String> changes, @Nullable Seq<Seq<String>> seenAs) implements Event {
    private static final int MOST_TOLD = 30;

    @Override
    public String sentence() {
        String more = changes.size() > MOST_TOLD ? "; and " + (changes.size() - MOST_TOLD) + " more" : "";
        String what = changes.isEmpty()
                ? "Nothing in sight has changed"
                : changes.take(MOST_TOLD).mkString("; ") + more;
        return "The referee makes a correction (" + why + "). " + what + ".";
    }

    @Override
    public Option<Event> seenBy(int seat) {
        return Option.some(
                seenAs == null ? this : new Corrected(why, seat < 0 ? seenAs.last() : seenAs.get(seat), null));
    }

    @Override
    public Option<Event> inPublic(int seats) {
        return seenBy(Match.SPECTATOR);
    }

    @Override
    public Option<Highlight> highlight() {
        return Option.some(Highlight.notable("Correction"));
    }

    @Override
    public Json toJson() {
        return Event.super.toJson().without("seenAs");
    }
}
