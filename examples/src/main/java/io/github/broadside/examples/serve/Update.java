package io.github.broadside.examples.serve;

import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.Result;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.story.Ending;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.replay.Reel;
import io.github.broadside.examples.replay.Scene;
import io.github.broadside.examples.replay.Track;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What one pair of eyes is sent of a table: how it stands, and the frames that they have not yet seen. */
record Update(Table.Snapshot table, int seat) {
    /** A page that has just opened is told the story of this many decisions. The replay has the rest. */
    private static final int DECISIONS_TOLD = 300;

    /** With the frames since the match stood at so many decisions, or else with one frame and the story so far. */
    Json since(Option<Integer> seen) {
        Match<Object, Object> match = table.match();
        Object view = match.view(seat);
        var reel = new Reel();
        var track = new Track(reel);
        Option<Match<Object, Object>> known = table.stages().find(stage -> seen.contains(stage.decisions()));
        if (known.isDefined()) {
            Seq<Event> told = story(known.get());
            track.resume(scene(known.get()), told.drop(Math.max(0, told.lastIndexWhere(Event::isHeading))));
            for (Match<Object, Object> stage : table.stages().filter(later -> later.decisions() > seen.get())) {
                track.add(stage.decisions(), scene(stage), stage.seenBy(seat, stage.latestEvents()));
            }
        } else {
            track.begin(match.decisions(), scene(match), story(match), match.seenBy(seat, match.latestEvents()));
        }
        return Json.object()
                .with("game", match.game().name())
                .with("seat", seat == Match.SPECTATOR ? null : seat)
                .with("seats", match.seats().map(Names::printable))
                .with("decision", match.decisions())
                .with("toAct", match.toAct())
                .with(
                        "playing",
                        seat != Match.SPECTATOR
                                && !match.isOver()
                                && match.game().isPlaying(view, seat))
                .with("ending", match.result().map(result -> ending(result, view)))
                .with("standing", Option.when(seat != Match.SPECTATOR, () -> standing(view)))
                .with("fresh", known.isEmpty())
                .with("glossary", UnderHouseRules.glossary(match.game(), view))
                .with("track", track.json())
                .with("reel", reel.json());
    }

    private Scene scene(Match<Object, Object> stage) {
        return Scene.of(stage.game(), stage.view(seat));
    }

    private Seq<Event> story(Match<Object, Object> stage) {
        return stage.decisions() <= DECISIONS_TOLD
                ? stage.eventsFor(seat)
                : stage.eventsFor(seat, stage.decisions() - DECISIONS_TOLD);
    }

    private Json ending(Result result, Object view) {
        Match<Object, Object> match = table.match();
        return Json.object()
                .with("verdict", Names.printable(Ending.verdict(result, match.seats())))
                .with(
                        "points",
                        Ending.turningPoints(
                                        match.seenBy(seat, match.eventsThatStand()),
                                        match.game().cast(view))
                                .map(Names::printable));
    }

    private Json standing(Object view) {
        return Json.object()
                .with("things", table.match().game().interruptions(view, seat))
                .with("wakingFor", table.booking().places().get(seat).wakingFor());
    }
}
