package io.github.broadside.examples.serve;

import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.github.broadside.examples.replay.ReplayPage;
import io.github.broadside.examples.sitting.ActionOdds;
import io.javalin.http.HttpStatus;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** What a page can ask through a table's link. It is answered only for a seat that the link holds, or as a spectator. */
final class Seats {
    private static final int MOST_ANSWERS = 200;
    private static final int MOST_THINGS = 200;
    private static final int ROWS_OF_ODDS = 6;

    private static final String UP_TO = "These odds go up to the next decision, such as whether to roll again.";

    private Seats() {}

    static Json answer(Club.Link link, String op, Json request) throws InterruptedException {
        Table table = link.table();
        return switch (op) {
            case "state" -> state(link, request.allowing("seat", "since"));
            case "play" -> play(link, request.allowing("seat", "decision", "action"));
            case "concede" -> concede(link, request.allowing("seat"));
            case "dice" -> Throws.give(link, request.allowing("decision", "given", "faces"));
            case "desk", "point", "try", "correct", "take-back" -> RefereesDesk.answer(link, op, request);
            case "standing" -> stand(link, request.allowing("seat", "wakingFor"));
            case "options" ->
                table.ponder(() -> asking(link, request.allowing("seat", "decision", "chosen"))
                        .options(chosen(request)));
            case "glance" ->
                table.ponder(() -> asking(link, request.allowing("seat", "decision", "chosen"))
                        .glance(chosen(request)));
            case "ahead" ->
                table.ponder(() -> asking(link, request.allowing("seat", "decision", "chosen"))
                        .ahead(chosen(request)));
            case "why" ->
                table.ponder(() -> asking(link, request.allowing("seat", "decision", "chosen", "piece"))
                        .why(chosen(request), request.get("piece").text()));
            case "odds" -> table.ponder(() -> odds(link, request.allowing("seat", "decision", "action")));
            case "hint" -> table.ponder(() -> hint(link, request.allowing("seat", "decision")));
            default ->
                throw new Denial(HttpStatus.NOT_FOUND, "unknown-op", "A table cannot be asked for " + Names.show(op));
        };
    }

    /** The replay that a link may have: a seat's own, or what is public. */
    static String replay(Club.Link link) throws InterruptedException {
        Vector<Integer> eyes = link.seats().size() == 1 ? link.seats() : Vector.of(Match.SPECTATOR);
        boolean sharedAndOver =
                link.seats().size() > 1 && link.table().now().match().isOver();
        return link.table()
                .ponder(() -> ReplayPage.served(
                        link.table().wholeTimeline(), sharedAndOver ? eyes.appendAll(link.seats()) : eyes));
    }

    /** A link of one seat always has its eyes. A shared one has a spectator's until it names a seat. */
    private static Json state(Club.Link link, Json request) {
        int eyes = request.find("seat").isDefined() || link.seats().size() == 1 ? seat(link, request) : Match.SPECTATOR;
        Table.Snapshot now = link.table().now();
        link.table().croupier().wake();
        boolean secrets = link.seats().size() > 1
                && link.seats()
                        .exists(seat ->
                                !now.match().view(seat).equals(now.match().view(Match.SPECTATOR)));
        return new Update(now, eyes)
                .since(request.find("since").map(Json::integer))
                .with("mine", link.seats())
                .with("referee", link.referee())
                .with("wanted", Throws.wanted(link, now))
                .with("secrets", secrets);
    }

    private static int seat(Club.Link link, Json request) {
        return request.find("seat")
                .map(Json::integer)
                .orElse(link.seats().singleOption())
                .filter(link.seats()::contains)
                .getOrElseThrow(
                        () -> new Denial(HttpStatus.FORBIDDEN, "not-your-seat", "This link does not play that seat"));
    }

    private static Json play(Club.Link link, Json request) {
        int seat = seat(link, request);
        int decision = request.get("decision").integer();
        String action = request.get("action").text();
        return Json.object()
                .with("decision", link.table().play(now -> now.match().playText(action, seat, decision)));
    }

    private static Json concede(Club.Link link, Json request) {
        int seat = seat(link, request);
        return Json.object()
                .with("decision", link.table().play(now -> now.match().concede(seat)));
    }

    private static Json stand(Club.Link link, Json request) {
        link.table()
                .setStandingPass(
                        seat(link, request),
                        request.find("wakingFor")
                                .map(things -> texts(things, MOST_THINGS).distinct()));
        return Json.object();
    }

    /** The table, if it still waits for this seat at the decision that the page thinks it does. */
    private static Table.Snapshot awaited(Club.Link link, Json request) {
        int seat = seat(link, request);
        Table.Snapshot now = link.table().now().at(request);
        for (Refusal refusal : now.match().outOfTurn(seat)) {
            throw new RefusedException(refusal);
        }
        return now;
    }

    private static Asking asking(Club.Link link, Json request) {
        return awaited(link, request).asking().get();
    }

    private static Seq<String> chosen(Json request) {
        return request.find("chosen").map(values -> texts(values, MOST_ANSWERS)).getOrElse(Vector.empty());
    }

    private static Vector<String> texts(Json list, int most) {
        if (list.items().size() > most) {
            throw list.error(
                    "The list may have " + most + " items, not " + list.items().size());
        }
        return list.items().map(Json::text);
    }

    private static Json odds(Club.Link link, Json request) {
        Match<Object, Object> match = awaited(link, request).match();
        Object action = match.parse(request.get("action").text()).getOrElseThrow(RefusedException::new);
        ActionOdds odds = ActionOdds.of(match, action, ROWS_OF_ODDS);
        return Json.object()
                .with("notes", odds.notes().isEmpty() && odds.rows().size() > 1 ? Vector.of(UP_TO) : odds.notes())
                .with(
                        "rows",
                        odds.rows()
                                .map(row -> Json.object()
                                        .with("chance", row.chance())
                                        .with("figure", row.figure())
                                        .with("story", Names.printable(row.story()))));
    }

    /** Its dice are not the bots', so that a hint tells nothing of what they will do. */
    private static Json hint(Club.Link link, Json request) {
        Table.Snapshot now = awaited(link, request);
        return now.asking()
                .get()
                .answersFor(now.match().game().heuristic().choose(now.match().decision(0)));
    }
}
