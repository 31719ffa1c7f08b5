package io.github.broadside.examples.serve;

import io.github.broadside.core.Corrected;
import io.github.broadside.core.Dial;
import io.github.broadside.core.Match;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.picture.Svg;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.replay.Scene;
import io.github.broadside.examples.sitting.Host;
import io.github.broadside.examples.terminal.Narrator;
import io.javalin.http.HttpStatus;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** What the referee's link can ask for. All that it is sent comes from a spectator's view. */
final class RefereesDesk {
    private static final int MOMENTS_LISTED = 40;
    private static final int MOST_SETTINGS = 100;

    private RefereesDesk() {}

    static Json answer(Club.Link link, String op, Json request) throws InterruptedException {
        if (!link.referee()) {
            throw new Denial(HttpStatus.FORBIDDEN, "not-the-referee", "Only the referee's link can put a game right");
        }
        Table table = link.table();
        return switch (op) {
            case "desk" -> table.ponder(() -> desk(host(table.now())));
            case "point" -> point(host(table.now()), request.allowing("subject", "dial", "at"));
            case "try" -> table.ponder(() -> trial(host(table.now()), settings(request.allowing("settings"))));
            case "correct" -> {
                String why = request.allowing("decision", "settings", "why")
                        .get("why")
                        .text();
                yield Json.object()
                        .with(
                                "decision",
                                table.play(now -> host(now.at(request)).correct(settings(request), why)));
            }
            default -> {
                String why =
                        request.allowing("decision", "to", "why").get("why").text();
                int to = request.get("to").integer();
                yield Json.object()
                        .with(
                                "decision",
                                table.play(now -> host(now.at(request)).takeBack(to, why)));
            }
        };
    }

    private static Host<Object, Object> host(Table.Snapshot now) {
        return new Host<>(now.match(), now.stages());
    }

    private static Seq<Host.Setting> settings(Json request) {
        Json list = request.get("settings");
        if (list.items().size() > MOST_SETTINGS) {
            throw list.error("A correction may have " + MOST_SETTINGS + " changes, not "
                    + list.items().size());
        }
        return list.items().map(setting -> setting.as(Host.Setting.class));
    }

    private static Json desk(Host<Object, Object> host) {
        Map<String, String> cast = Narrator.briefCastOf(host.match());
        return Json.object()
                .with("decision", host.match().decisions())
                .with("moments", host.moments(MOMENTS_LISTED))
                .with(
                        "subjects",
                        host.match()
                                .dials()
                                .map(dials -> Json.object()
                                        .with("subject", dials.subject())
                                        .with(
                                                "label",
                                                Names.printable(cast.getOrElse(dials.subject(), dials.subject())))
                                        .with(
                                                "dials",
                                                dials.all()
                                                        .map(dial -> Json.object()
                                                                .with("name", dial.name())
                                                                .with("value", dial.value())
                                                                .with("choices", dial.choices())
                                                                .with("place", dial.takesAPlace())))));
    }

    private static Json point(Host<Object, Object> host, Json request) {
        Dial<Object> dial =
                host.dial(request.get("subject").text(), request.get("dial").text());
        return Json.object().with("value", dial.valueAt(request.get("at").as(Point.class)));
    }

    /** What a correction would do, in words and as the pieces that would change; or all that is wrong with it. */
    private static Json trial(Host<Object, Object> host, Seq<Host.Setting> settings) {
        return host.correct(settings, "a trial")
                .fold(
                        refusal -> Json.object()
                                .with(
                                        "faults",
                                        refusal instanceof Refusals.ImpossiblePosition impossible
                                                ? impossible.faults()
                                                : Vector.of(Names.printable(refusal.message()))),
                        after -> {
                            Scene was = Scene.of(after.game(), host.match().view(Match.SPECTATOR));
                            Scene now = Scene.of(after.game(), after.view(Match.SPECTATOR));
                            var told = (Corrected) after.seenBy(Match.SPECTATOR, after.latestEvents())
                                    .head();
                            return Json.object()
                                    .with("changes", told.changes())
                                    .with(
                                            "guides",
                                            now.pieces()
                                                    .removeAll(was.pieces())
                                                    .map(Svg.of(now.picture())::mark)
                                                    .mkString());
                        });
    }
}
