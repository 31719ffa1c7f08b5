package io.github.broadside.examples.replay;

import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.picture.Svg;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.terminal.Narrator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A match of any game as one web page, which needs no other file and no network. */
public final class ReplayPage {
    private static final int REFEREE = Game.NOBODY;
    private static final Pattern SLOT = Pattern.compile("\\{\\{([a-z.]+)}}");

    private ReplayPage() {}

    /**
     * The page for a match at its start and after each decision. Given some seats, it holds only what they saw; given
     * none, it holds the referee's view and every seat's.
     */
    public static <S, A> String of(Seq<Match<S, A>> stages, Seq<Integer> seats) {
        // A name could otherwise end the script element that holds it.
        String data = data(stages, seats).toString().replace("<", "\\u003c");
        return SLOT.matcher(resource("replay.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(
                        switch (slot.group(1)) {
                            case "data" -> data;
                            case "defs" -> Svg.defs();
                            default -> resource(slot.group(1));
                        }));
    }

    private static <S, A> Json data(Seq<Match<S, A>> stages, Seq<Integer> seats) {
        Match<S, A> last = stages.last();
        Seq<String> names = last.seats().map(Names::printable);
        Seq<Integer> eyes = seats.isEmpty() ? Vector.range(REFEREE, names.size()) : seats;
        var reel = new Reel();
        Seq<Reel.Track> tracks = eyes.map(any -> reel.newTrack());
        stages.forEach(stage -> film(stage, eyes, tracks));
        return reel.json()
                .with("game", last.game().name())
                .with("ending", last.result().map(result -> Narrator.ending(result, names)))
                .with("decisions", stages.map(Match::decisions))
                .with("eyes", eyes.map(seat -> seat == REFEREE ? "The referee" : names.get(seat)))
                .with("tracks", tracks.map(Reel.Track::frames));
    }

    private static <S, A> void film(Match<S, A> stage, Seq<Integer> eyes, Seq<Reel.Track> tracks) {
        Picture whole = stage.picture();
        for (int place = 0; place < eyes.size(); place++) {
            int seat = eyes.get(place);
            S view = seen(stage, seat);
            Seq<Event> events = stage.latestEvents();
            tracks.get(place)
                    .add(
                            view.equals(stage.state()) ? whole : stage.game().picture(view),
                            seat == REFEREE ? events : events.flatMap(event -> event.seenBy(seat)));
        }
    }

    private static <S> S seen(Match<S, ?> stage, int seat) {
        return seat == REFEREE ? stage.state() : stage.view(seat);
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(ReplayPage.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
