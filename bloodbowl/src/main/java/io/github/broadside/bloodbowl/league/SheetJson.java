package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.Concession;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Gold;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.league.SheetLine.Guest;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;

/** The JSON form of a side of a sheet, which people and league files both write. What is zero or empty is left out. */
final class SheetJson {
    private static final String EXCUSED = "excused";
    private static final int HIGHEST_SCORE = 99;
    private static final Vector<Injury> OF_THE_TABLE =
            Vector.of(Injury.values()).reject(Injury::isBySurgeon);

    private SheetJson() {}

    static SheetSide side(Json json) {
        json.allowing("team", "score", "fame", "spent", "conceded", "mvp", "winningsDice", "fanDice", "players");
        Json score = json.find("score").getOrElseThrow(() -> json.error("The \"score\" is not filled in"));
        if (score.integer() < 0 || score.integer() > HIGHEST_SCORE) {
            throw score.error("A score runs from 0 to " + HIGHEST_SCORE + ", so it cannot be " + score.integer());
        }
        return new SheetSide(
                json.find("team").map(Json::text),
                score.integer(),
                count(json, "fame"),
                json.find("spent").map(Gold::read).getOrElse(0),
                json.find("conceded").map(SheetJson::concession).getOrElse(Concession.NONE),
                several(json, "mvp").map(Json::integer),
                faces(json, "winningsDice"),
                faces(json, "fanDice"),
                json.find("players").toVector().flatMap(Json::items).map(SheetJson::line));
    }

    private static Concession concession(Json json) {
        if (Names.same(json.text(), EXCUSED)) {
            return Concession.EXCUSED;
        }
        return json.bool() ? Concession.PENALISED : Concession.NONE;
    }

    private static SheetLine line(Json json) {
        json.allowing(
                "number",
                "name",
                "hired",
                "touchdowns",
                "completions",
                "casualties",
                "interceptions",
                "injuries",
                "rotted",
                "improvementDice",
                "stayingDie");
        Performance did = json.reading(() -> Performance.NONE
                .withTouchdowns(count(json, "touchdowns"))
                .withCompletions(count(json, "completions"))
                .withCasualties(count(json, "casualties"))
                .withInterceptions(count(json, "interceptions")));
        Performance hurt = several(json, "injuries").map(SheetJson::injury).foldLeft(did, Performance::suffering);
        Vector<Integer> improvementDice = faces(json, "improvementDice");
        if (improvementDice.size() % 2 != 0) {
            throw json.get("improvementDice").error("An improvement takes two dice, such as [4, 6]");
        }
        return new SheetLine(
                json.get("number").integer(),
                json.find("name").map(Json::text),
                json.find("hired").map(hired -> hired.as(Guest.class)),
                json.find("rotted").exists(Json::bool) ? hurt.dyingOfRot() : hurt,
                improvementDice,
                json.find("stayingDie").map(SheetJson::face));
    }

    /** By its name, or by the D68 that was thrown for it. */
    private static Injury injury(Json json) {
        String text = Names.tidy(json.text());
        if (text.matches("[1-6][1-8]")) {
            return Injury.ofD68(text.charAt(0) - '0', text.charAt(1) - '0');
        }
        return Names.find(text, Vector.of(Injury.values()), Injury::title)
                .getOrElse(() -> json.reading(() -> Names.choose("injury", text, OF_THE_TABLE, Injury::title)));
    }

    private static int count(Json json, String key) {
        return json.find(key).map(Json::integer).getOrElse(0);
    }

    /** One thing may stand for a list of one. */
    private static Vector<Json> several(Json json, String key) {
        return json.find(key).toVector().flatMap(value -> value.isArray() ? value.items() : Vector.of(value));
    }

    private static Vector<Integer> faces(Json json, String key) {
        return several(json, key).map(SheetJson::face);
    }

    private static int face(Json json) {
        if (json.integer() < 1 || json.integer() > 6) {
            throw json.error("A D6 cannot show " + json.integer() + "; give each die's face");
        }
        return json.integer();
    }

    static Json write(SheetSide side) {
        Object conceded = side.concession() == Concession.EXCUSED ? EXCUSED : side.concession() == Concession.PENALISED;
        Json rest = Json.object()
                .with("fame", side.fame())
                .with("spent", side.spent())
                .with("conceded", conceded)
                .with("mvp", side.mvps())
                .with("winningsDice", side.winningsDice())
                .with("fanDice", side.fanDice())
                .with("players", side.lines().map(SheetJson::write));
        return filled(Json.object().with("team", side.team()).with("score", side.score()), rest);
    }

    static Json write(SheetLine line) {
        Performance did = line.performance();
        Json rest = Json.object()
                .with("name", line.name())
                .with("hired", line.guest())
                .with("touchdowns", did.touchdowns())
                .with("completions", did.completions())
                .with("casualties", did.casualties())
                .with("interceptions", did.interceptions())
                .with("injuries", did.injuries().map(Injury::title))
                .with("rotted", did.diedOfRot())
                .with("improvementDice", line.improvementDice())
                .with("stayingDie", line.stayingDie());
        return filled(Json.object().with("number", line.number()), rest);
    }

    /** An object with those of another's keys that say something. */
    static Json filled(Json start, Json more) {
        Vector<Json> nothing = Vector.of(Json.NULL, Json.of(0), Json.of(false), Json.of(Vector.empty()));
        return more.keys()
                .reject(key -> nothing.contains(more.get(key)))
                .foldLeft(start, (json, key) -> json.with(key, more.get(key)));
    }

    /** The side laid out to be filled in by hand, with a line for everyone who could play. */
    static String form(SheetSide side, boolean played, Crew crew) {
        Json blank = Json.object()
                .with("team", crew.name())
                .with("score", Json.NULL)
                .with("fame", 0)
                .with("spent", 0)
                .with("conceded", false)
                .with("mvp", Json.NULL);
        Vector<Json> lines = crew.available()
                .toVector()
                .sortBy(CrewMember::number)
                .map(member -> filled(
                        Json.object()
                                .with("number", member.number())
                                .with("name", member.name())
                                .with("touchdowns", 0)
                                .with("completions", 0)
                                .with("casualties", 0)
                                .with("interceptions", 0)
                                .with("injuries", Vector.empty()),
                        side.line(member.number()).fold(Json::object, SheetJson::write)));
        Json heading = played ? filled(blank.with("score", side.score()), write(side)) : blank;
        return heading.with("players", lines).outline().indent(2).strip();
    }
}
