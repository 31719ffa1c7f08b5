package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.crew.ForeignTeam.Player;
import io.github.broadside.bloodbowl.crew.ForeignTeam.Status;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Predicate;

/** The JSON of FUMBBL's team API. Most of its keys are about the site, and are passed over. */
final class FumbblTeam {
    /** The site's own rulesets: Ranked, Stunty Leeg and League for 2016, and one each for 2020 and 2025. */
    private static final Vector<Integer> OLD_RULESETS = Vector.of(1, 2, 6);

    private static final Vector<Integer> NEW_RULESETS = Vector.of(4, 3906);
    private static final String MISSES_NEXT_GAME = "m";

    private FumbblTeam() {}

    static boolean is(Json json) {
        return json.find("players").isDefined() && json.find("roster").isDefined();
    }

    static ForeignTeam read(Json json) {
        requireOldEdition(json);
        var assets = new ForeignTeam.Assets(
                json.get("rerolls").integer(),
                count(json, "fanFactor"),
                apothecaries(json),
                count(json, "assistantCoaches"),
                count(json, "cheerleaders"),
                count(json, "treasury"));
        Vector<Json> players = json.get("players").items();
        int fit = players.map(player -> player(player, false))
                .count(player ->
                        !player.missesNextGame() && !player.status().hasLeft() && !isBeyondTheRoster(player.number()));
        return new ForeignTeam(
                json::error,
                json.get("name").text(),
                Option.some(json.get("roster").get("name").text()),
                assets,
                players.map(player -> player(player, fit < Crew.FEWEST_PLAYERS)),
                ForeignTeam.note(
                        "Not kept, for only later editions have them",
                        specialRules(json).map(Names::show)));
    }

    /** A league has a ruleset of its own, whose edition shows only in the team. */
    private static void requireOldEdition(Json json) {
        Option<Integer> ruleset = json.find("ruleset").map(Json::integer);
        if (ruleset.exists(OLD_RULESETS::contains)) {
            return;
        }
        boolean buysSkills = json.get("players")
                .items()
                .flatMap(player -> player.find("record"))
                .exists(record -> count(record, "spent_spp") > 0);
        boolean rollsSkills =
                json.find("skillLimits").exists(limits -> limits.toString().contains("randomPrimary"));
        Option<String> sign = ruleset.filter(NEW_RULESETS::contains)
                .map(id -> "its ruleset is " + id)
                .orElse(() ->
                        specialRules(json).headOption().map(rule -> "it has the special rule " + Names.show(rule)))
                .orElse(() -> Option.when(buysSkills || rollsSkills, "its players spend their star player points"));
        for (String found : sign) {
            throw ForeignTeam.tooNew(json::error, found);
        }
    }

    /** An object, or a list when there are none. */
    private static Vector<String> specialRules(Json json) {
        return json.find("specialRules")
                .toVector()
                .flatMap(rules -> rules.isObject()
                        ? rules.keys()
                        : rules.items().map(rule -> (rule.isObject() ? rule.get("name") : rule).text()));
    }

    private static int apothecaries(Json json) {
        return json.find("apothecary").fold(() -> 0, BotbowlTeam::countOrFlag);
    }

    private static int count(Json json, String key) {
        return json.find(key).map(Gold::read).getOrElse(0);
    }

    private static Player player(Json json, boolean shortHanded) {
        Option<Integer> number = json.find("number").map(Json::integer);
        Status status = json.find("status").fold(() -> Status.ACTIVE, FumbblTeam::status);
        Vector<String> injuries = json.find("injuries")
                .toVector()
                .flatMap(all -> all.isArray()
                        ? all.items().map(Json::text)
                        : Vector.of(all.text().split(",", -1)))
                .map(Names::tidy)
                .reject(String::isEmpty);
        Predicate<String> absence = code -> Names.same(code, MISSES_NEXT_GAME);
        return new Player(
                json::error,
                number,
                json.find("name").map(Json::text).getOrElse(""),
                json.get("position").text(),
                status == Status.ACTIVE && shortHanded && isBeyondTheRoster(number) ? Status.EXTRA : status,
                json.find("record").fold(() -> 0, record -> count(record, "spp")),
                json.find("skills").toVector().flatMap(Json::items).map(Json::text),
                injuries.reject(absence).map(code -> Names.same(code, "d") ? Injury.DEAD.title() : code),
                injuries.exists(absence));
    }

    private static Status status(Json status) {
        return status.text().equals("0") ? Status.ACTIVE : status.reading(() -> Status.named(status.text()));
    }

    /** The site tells a journeyman by this alone. */
    private static boolean isBeyondTheRoster(Option<Integer> number) {
        return number.exists(worn -> worn > Crew.MOST_PLAYERS);
    }
}
