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
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Base64;

/** What the host can ask for. */
final class Lobby {
    private static final int LONGEST_NAME = 100;

    /** A set-up that the host has chosen, with its scenario's name or its file's. */
    private record Choice(Setup<Object, Object> setup, String scenario) {}

    private final Club club;
    private final Map<String, String> players;

    Lobby(Club club, Bench bench) {
        this.players = bench.players();
        this.club = club;
    }

    Json catalogue() {
        return Json.object()
                .with("players", players)
                .with(
                        "games",
                        Games.installed()
                                .map(box -> Json.object()
                                        .with("name", box.game().name())
                                        .with("title", box.title())
                                        .with("scenarios", box.scenarios())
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

    /** The seats, the goal and a picture of a set-up, or its refusal. */
    Json preview(Json request) {
        Match<Object, Object> match = choice(request.allowing("game", "scenario", "file", "rules"))
                .setup
                .start(Dice.keyed());
        Scene scene = Scene.of(match.game(), match.view(Match.SPECTATOR));
        Svg svg = Svg.of(scene.picture());
        return Json.object()
                .with("seats", match.seats().map(Names::printable))
                .with("goal", scene.scoreboard().goal())
                .with(
                        "picture",
                        svg.table(scene.picture().marks().map(svg::mark).mkString()));
    }

    Json open(Json request) {
        Choice choice = choice(request.allowing("game", "scenario", "file", "rules", "players"));
        Seq<String> seated = request.get("players")
                .items()
                .map(player -> Names.choose("player", player.text(), players.keySet(), name -> name));
        return entry(club.open(choice.setup, choice.scenario, seated));
    }

    private static Choice choice(Json request) {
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
                        file -> uploaded(box, file));
        Json rules = request.find("rules").getOrElse(Json.object());
        return new Choice(
                rules.keys()
                        .foldLeft(
                                plain.setup,
                                (setup, name) ->
                                        setup.rule(name, rules.get(name).text())),
                plain.scenario);
    }

    private static Choice named(GameBox<Object, Object> box, String typed) {
        String scenario = Names.choose("scenario", typed, box.scenarios(), name -> name);
        return new Choice(box.setUp(scenario), scenario);
    }

    /** A file comes as its bytes, so that it is read just as one on the disk is. */
    private static Choice uploaded(GameBox<Object, Object> box, Json file) {
        String name = file.allowing("name", "base64").get("name").text();
        if (name.length() > LONGEST_NAME) {
            throw file.error("A file's name has at most " + LONGEST_NAME + " characters");
        }
        byte[] bytes =
                file.reading(() -> Base64.getDecoder().decode(file.get("base64").text()));
        return new Choice(ScenarioFile.of(Json.read(bytes, name)).setUp(box), name);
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
                                        .with("player", players.getOrElse(place.player(), place.player()))
                                        .with("link", place.token().map(Lobby::link))))
                .with("shared", Option.when(booking.people().size() > 1, () -> link(booking.shared())))
                .with("spectator", link(booking.spectator()));
    }

    /** From the lobby's own address. */
    private static String link(String token) {
        return "../../table/" + token + "/";
    }
}
