package io.github.broadside.examples.replay;

import io.github.broadside.core.Event;
import io.github.broadside.core.FileKind;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Move;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.story.Ending;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.web.Web;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** A match of any game as one web page, which needs no other file and no network. */
public final class ReplayPage {
    /** A page's file. It may hold secrets, so it is written as a save is. */
    public static final FileKind FILE =
            FileKind.ofText("a replay page", head -> head.contains("<title>Broadside replay</title>"));

    private static final int REFEREE = Game.NOBODY;
    private static final String[] STYLES = {"defs.css", "shared.css", "replay.css"};

    private ReplayPage() {}

    /**
     * The page for a match at its start and after each decision. Given some seats, it holds only what they saw; given
     * none, it holds the referee's view and every seat's.
     */
    public static <S, A> String of(Seq<Match<S, A>> stages, Seq<Integer> seats) {
        return page(stages, seats, Web.inlined("replay.js", STYLES));
    }

    /** The same for the browser table's server, from which it fetches its code. */
    public static <S, A> String served(Seq<Match<S, A>> stages, Seq<Integer> seats) {
        return page(stages, seats, Web.linked("replay.js", STYLES));
    }

    private static <S, A> String page(Seq<Match<S, A>> stages, Seq<Integer> seats, String code) {
        // A name could otherwise end the script element that holds it.
        String data = data(stages, seats).toString().replace("<", "\\u003c");
        return Web.page("replay.html", slot -> slot.equals("data") ? data : code);
    }

    private static <S, A> Json data(Seq<Match<S, A>> stages, Seq<Integer> seats) {
        Match<S, A> last = stages.last();
        Seq<String> names = last.seats().map(Names::printable);
        Seq<Integer> eyes = seats.isEmpty() ? Vector.range(REFEREE, names.size()) : seats;
        var reel = new Reel();
        Seq<Track> tracks = eyes.map(any -> new Track(reel));
        Vector<Seq<Event>> story = story(last);
        int told = 0;
        for (Match<S, A> stage : stages) {
            // Where a log no longer replays, one stage has the events of all the decisions that have none.
            film(stage, story.slice(told, stage.decisions() + 1).flatMap(events -> events), eyes, tracks);
            told = stage.decisions() + 1;
        }
        return Json.object()
                .with("game", last.game().name())
                .with("ending", last.result().map(result -> Ending.verdict(result, names)))
                .with("glossary", UnderHouseRules.glossary(last.game(), seen(last, eyes.head())))
                .with("eyes", eyes.map(seat -> name(seat, names)))
                .with("tracks", tracks.map(Track::json))
                .with("reel", reel.json());
    }

    private static String name(int viewer, Seq<String> seats) {
        return switch (viewer) {
            case REFEREE -> "The referee";
            case Match.SPECTATOR -> "A spectator";
            default -> seats.get(viewer);
        };
    }

    /** The events of the opening, and then those of each decision. */
    private static Vector<Seq<Event>> story(Match<?, ?> match) {
        Vector<Seq<Event>> moves = match.history().map(Move::events);
        return moves.prepend(match.events().dropRight(moves.map(Seq::size).sum().intValue()));
    }

    private static <S, A> void film(Match<S, A> stage, Seq<Event> events, Seq<Integer> eyes, Seq<Track> tracks) {
        Lazy<Scene> whole = Lazy.of(() -> Scene.of(stage.game(), stage.state()));
        for (int place = 0; place < eyes.size(); place++) {
            int seat = eyes.get(place);
            S view = seen(stage, seat);
            tracks.get(place)
                    .add(
                            stage.decisions(),
                            view.equals(stage.state()) ? whole.get() : Scene.of(stage.game(), view),
                            seat == REFEREE ? events : stage.seenBy(seat, events));
        }
    }

    private static <S> S seen(Match<S, ?> stage, int seat) {
        return seat == REFEREE ? stage.state() : stage.view(seat);
    }
}
