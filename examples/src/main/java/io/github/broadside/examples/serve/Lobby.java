package io.github.broadside.examples.serve;

import io.github.broadside.core.Match;
import io.github.broadside.core.Setup;
import io.github.broadside.core.box.GameBox;
import io.github.broadside.core.box.Games;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.picture.Svg;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Dice;
import io.github.broadside.examples.replay.Scene;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What the host can ask for. */
final class Lobby {

    /** A set-up that the host has chosen, with its scenario's name or its file's. */
    private record Choice(Setup<Object, Object> setup, String scenario) {}

    private final Club club;
    private final Bench bench;

    Lobby(Club club, Bench bench) {
        this.bench = bench;
        this.club = club;
    }

    Json catalogue() {
        return Json.object()
                .with("players", bench.players())
                .with(
                        "games",
                        Games.installed()
                                .map(box -> Json.object()
                                        .with("name", box.game().name())
                                        .with("title", box.title())
                                        .with("scenarios", box.scenarios())
                                        .with("teams", OwnTeams.sides(box))
                                        .with(
                                                "rules",
                                                box.houseRules()
                                                        .map(rule -> Json.object()
                                                                .with("name", rule.name())
                                                                .with("about", rule.about())
                                                                .with("values", rule.values())))));
    }

    Json tables() {
        return Json.object().with("tables", club.tables().map(this::entry));
    }

    /** The seats, the goal, any notes on its files and a picture of a set-up, or its refusal. */
    Json preview(Json request) {
        List<String> notes = new ArrayList<>();
        Match<Object, Object> match = choice(request.allowing("game", "scenario", "file", "teams", "rules"), notes::add)
                .setup
                .start(Dice.keyed());
        Scene scene = Scene.of(match.game(), match.view(Match.SPECTATOR));
        Svg svg = Svg.of(scene.picture());
        return Json.object()
                .with("seats", match.seats().map(Names::printable))
                .with("notes", notes)
                .with("goal", scene.scoreboard().goal())
                .with(
                        "picture",
                        svg.table(scene.picture().marks().map(svg::mark).mkString()));
    }

    Json open(Json request) {
        // The preview has shown the notes.
        Choice choice = choice(
                request.allowing("game", "scenario", "file", "teams", "rules", "players", "realDice"), note -> {});
        Seq<String> seated = request.get("players")
                .items()
                .map(player -> Names.choose("player", player.text(), bench.names(), name -> name));
        return entry(club.open(
                choice.setup, choice.scenario, seated, request.find("realDice").exists(Json::bool)));
    }

    private static Choice choice(Json request, Consumer<String> notes) {
        GameBox<Object, Object> box = Games.untyped(request.get("game").text());
        if (request.find("file").isDefined() && request.find("scenario").isDefined()) {
            throw request.error("Give a \"scenario\" or a \"file\", not both");
        }
        Choice plain = request.find("file")
                .fold(
                        () -> named(
                                box,
                                request.find("scenario")
                                        .map(Json::text)
                                        .getOrElse(box.scenarios().head())),
                        file -> uploaded(box, file, notes));
        Choice teamed = request.find("teams")
                .fold(() -> plain, teams -> new Choice(OwnTeams.seated(plain.setup, teams, notes), "own teams"));
        Json rules = request.find("rules").getOrElse(Json.object());
        return new Choice(
                rules.keys()
                        .foldLeft(
                                teamed.setup,
                                (setup, name) ->
                                        setup.rule(name, rules.get(name).text())),
                teamed.scenario);
    }

    private static Choice named(GameBox<Object, Object> box, String typed) {
        String scenario = Names.choose("scenario", typed, box.scenarios(), name -> name);
        return new Choice(box.setUp(scenario), scenario);
    }

    private static Choice uploaded(GameBox<Object, Object> box, Json file, Consumer<String> notes) {
        return Upload.read(
                file,
                (bytes, name) -> new Choice(
                        ScenarioFile.of(Json.read(bytes, name)).telling(notes).setUp(box), name));
    }

    private Json entry(Table table) {
        Booking booking = table.booking();
        return Json.object()
                .with("id", table.id())
                .with("game", booking.game())
                .with("scenario", Names.printable(booking.scenario()))
                .with("opened", booking.opened())
                .with("ending", booking.ending().map(Names::printable))
                .with(
                        "seats",
                        booking.places()
                                .map(place -> Json.object()
                                        .with("name", Names.printable(place.name()))
                                        .with("player", bench.players().getOrElse(place.player(), place.player()))
                                        .with("link", place.token().map(Lobby::link))))
                .with("shared", Option.when(booking.people().size() > 1, () -> link(booking.shared())))
                .with("spectator", link(booking.spectator()))
                .with("referee", link(club.refereesToken(table)));
    }

    /** From the lobby's own address. */
    private static String link(String token) {
        return "../../table/" + token + "/";
    }
}
