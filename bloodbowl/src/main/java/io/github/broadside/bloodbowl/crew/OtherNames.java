package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that teams, positions, skills and injuries go by in other editions and programs. */
final class OtherNames {
    private static final Json KNOWN = Shipped.read("other-names.json");
    private static final Pattern EFFECT = Pattern.compile("(.*?)\\s*\\((.*)\\)");
    private static final String LINEMAN = "lineman";

    private OtherNames() {}

    static Option<TeamList> list(String name) {
        return TeamLists.all().find(list -> keys(list).contains(Names.key(name)));
    }

    /** "Human Blitzer" and {@code human.blitzer} are the Human list's Blitzer, and a "Zombie Lineman" is a Zombie. */
    static Option<Position> position(String name, TeamList list) {
        Vector<String> bare = withoutTeam(Names.key(name.replace(".", "")), list);
        Vector<String> tries = bare.appendAll(bare.filter(key -> key.endsWith(LINEMAN))
                .map(key -> key.substring(0, key.length() - LINEMAN.length())));
        return tries.flatMap(key ->
                        list.positions().find(position -> keys(position, list).contains(key)))
                .headOption();
    }

    static Option<Skill> skill(String name) {
        return Skills.find(KNOWN.get("skills").find(name).map(Json::text).getOrElse(name));
    }

    /** An injury by its name, with or without an effect such as "(-1 MA)", which must then be its own. */
    static Option<Injury> injury(String name) {
        Matcher parts = EFFECT.matcher(name.strip());
        boolean hasEffect = parts.matches();
        Option<Injury> named = Names.find(hasEffect ? parts.group(1) : name, Vector.of(Injury.values()), Injury::title)
                .filter(injury -> !injury.isBySurgeon());
        return named.filter(injury -> !hasEffect || Names.same(parts.group(2).replace("1", ""), effect(injury)));
    }

    /** The first injury of the casualty table that has an effect such as {@code n} or {@code -ma}. */
    static Option<Injury> injuryWithEffect(String code) {
        String effect = Names.same(code, "n") ? "NI" : code;
        return Vector.of(Injury.values()).filter(Injury::isPermanent).find(it -> Names.same(effect(it), effect));
    }

    static boolean isInjuryOf2020(String name) {
        return texts(KNOWN.get("injuriesOf2020"))
                .exists(newer -> Names.key(name).startsWith(Names.key(newer)));
    }

    private static String effect(Injury injury) {
        if (injury == Injury.DEAD) {
            return "RIP";
        }
        return injury.lowers().map(Characteristic::name).getOrElse(injury.isNiggling() ? "NI" : "MNG");
    }

    private static Vector<String> keys(TeamList list) {
        return texts(KNOWN.get("teams").get(list.id()).get("names"))
                .prepend(list.name())
                .map(Names::key)
                .flatMap(key -> Vector.of(key, key + "s"));
    }

    private static Vector<String> keys(Position position, TeamList list) {
        return KNOWN.get("teams")
                .get(list.id())
                .find(position.name())
                .toVector()
                .flatMap(OtherNames::texts)
                .prepend(position.name())
                .flatMap(name -> withoutTeam(Names.key(name), list));
    }

    /** The key, and what is left of it after any of the team's names. */
    private static Vector<String> withoutTeam(String key, TeamList list) {
        return keys(list)
                .filter(team -> key.startsWith(team) && !key.equals(team))
                .map(team -> key.substring(team.length()))
                .prepend(key);
    }

    private static Vector<String> texts(Json list) {
        return list.items().map(Json::text);
    }
}
