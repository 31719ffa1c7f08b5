package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.crew.ForeignTeam.Player;
import io.github.broadside.bloodbowl.crew.ForeignTeam.Status;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The team JSON of botbowl. */
final class BotbowlTeam {
    private static final int MOST_OF_ONE_KIND = 20;
    private static final String[] TEAM_KEYS = {
        "name",
        "race",
        "treasury",
        "apothecaries",
        "apothecary",
        "rerolls",
        "fan_factor",
        "ass_coaches",
        "cheerleaders",
        "players",
        "id"
    };
    private static final String[] PLAYER_KEYS = {
        "nr",
        "name",
        "position",
        "extra_skills",
        "extra_ma",
        "extra_st",
        "extra_ag",
        "extra_av",
        "spp",
        "niggling",
        "mng",
        "id"
    };

    private BotbowlTeam() {}

    static boolean is(Json json) {
        return json.find("players").isDefined() && json.find("race").isDefined();
    }

    static ForeignTeam read(Json json) {
        var assets = new ForeignTeam.Assets(
                count(json, "rerolls"),
                count(json, "fan_factor"),
                count(json, "apothecaries") + count(json, "apothecary"),
                count(json, "ass_coaches"),
                count(json, "cheerleaders"),
                count(json, "treasury"));
        Vector<Json> players = json.get("players").items();
        Vector<String> unknown =
                unknown(json, TEAM_KEYS).appendAll(players.flatMap(player -> unknown(player, PLAYER_KEYS)));
        return new ForeignTeam(
                json::error,
                json.get("name").text(),
                Option.some(json.get("race").text()),
                assets,
                players.map(BotbowlTeam::player),
                ForeignTeam.note("Not read", unknown));
    }

    /** A known key that is there in two spellings is refused. */
    private static Vector<String> unknown(Json json, String[] known) {
        Vector<String> others = json.without(known).keys();
        json.without(others.toJavaArray(String[]::new)).allowing(known);
        return others.map(key -> "the key " + Names.show(key));
    }

    private static Player player(Json json) {
        Vector<String> gains =
                json.find("extra_skills").toVector().flatMap(Json::items).map(Json::text);
        Vector<String> injuries = Vector.fill(times(json, "niggling", 0), "n");
        for (Characteristic which : Characteristic.values()) {
            int change = times(json, "extra_" + which, -MOST_OF_ONE_KIND);
            gains = gains.appendAll(Vector.fill(Math.max(0, change), "+" + which));
            injuries = injuries.appendAll(Vector.fill(Math.max(0, -change), "-" + which));
        }
        return new Player(
                json::error,
                json.find("nr").map(Json::integer),
                json.find("name").map(Json::text).getOrElse(""),
                json.get("position").text(),
                Status.ACTIVE,
                count(json, "spp"),
                gains,
                injuries,
                count(json, "mng") > 0);
    }

    private static int times(Json json, String key, int least) {
        int times = count(json, key);
        if (times < least || times > MOST_OF_ONE_KIND) {
            throw json.get(key).error("Expected " + least + " to " + MOST_OF_ONE_KIND + ", but found " + times);
        }
        return times;
    }

    private static int count(Json json, String key) {
        return json.find(key).fold(() -> 0, BotbowlTeam::countOrFlag);
    }

    /** A figure, for which true and false, or yes and no, may stand as 1 and 0. */
    static int countOrFlag(Json json) {
        if (json.text().chars().anyMatch(Character::isDigit)) {
            return Gold.read(json);
        }
        return json.bool() ? 1 : 0;
    }
}
