package io.github.broadside.bloodbowl.crew;

import static io.github.broadside.bloodbowl.crew.ListJson.set;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The JSON form of crews and their members, which saves and people both write. What is zero or empty is left out. */
final class CrewJson {
    private static final Pattern PLUS_ONE = Pattern.compile("\\+1?(ma|st|ag|av)|(ma|st|ag|av)\\+1?");
    private static final int LONGEST_CAREER = 200;

    private CrewJson() {}

    static Json write(Crew crew) {
        Json json = Json.object().with("name", crew.name()).with("team", crew.list());
        json = unless(0, json, "reRolls", crew.reRolls());
        json = unless(0, json, "fanFactor", crew.fanFactor());
        json = unless(false, json, "surgeon", crew.hasSurgeon());
        json = unless(0, json, "coaches", crew.coaches());
        json = unless(0, json, "cheerleaders", crew.cheerleaders());
        json = unless(0, json, "treasury", crew.treasury());
        return json.with(
                "members",
                crew.members().map(member -> write(member, crew.list().positions())));
    }

    static Crew crew(Json json, JsonReader reader) {
        json.allowing(
                "name", "team", "reRolls", "fanFactor", "surgeon", "coaches", "cheerleaders", "treasury", "members");
        TeamList list = reader.read(json.get("team"), TeamList.class);
        Crew crew = json.get("name").reading(() -> Crew.of(json.get("name").text(), list));
        crew = set(crew, json, "reRolls", (it, count) -> it.withReRolls(count.integer()));
        crew = set(crew, json, "fanFactor", (it, factor) -> it.withFanFactor(factor.integer()));
        crew = set(crew, json, "surgeon", (it, hired) -> it.withSurgeon(hired.bool()));
        crew = set(crew, json, "coaches", (it, count) -> it.withCoaches(count.integer()));
        crew = set(crew, json, "cheerleaders", (it, count) -> it.withCheerleaders(count.integer()));
        crew = set(crew, json, "treasury", (it, gold) -> it.withTreasury(Gold.read(gold)));
        return crew.withMembers(members(json.get("members"), list, reader));
    }

    /** A player with no number takes the lowest that nobody else has. */
    private static Vector<CrewMember> members(Json json, TeamList list, JsonReader reader) {
        Vector<Json> items = json.items();
        if (items.size() > CrewMember.HIGHEST_NUMBER) {
            throw json.error(new CrewFault.TooManyPlayers(items.size(), Crew.MOST_PLAYERS).message());
        }
        Vector<Integer> taken = items.flatMap(item -> item.find("number")).map(Json::integer);
        var free = Vector.rangeClosed(1, CrewMember.HIGHEST_NUMBER)
                .removeAll(taken)
                .iterator();
        Vector<CrewMember> members = Vector.empty();
        for (Json item : items) {
            int number = item.find("number").map(Json::integer).getOrElse(free::next);
            members = members.append(item.reading(() -> member(item, number, Option.some(list), reader)));
        }
        return members;
    }

    /** A position among those listed is written by name. */
    static Json write(CrewMember member, Seq<Position> listed) {
        Position position = member.position();
        Json json = Json.object()
                .with("number", member.number())
                .with("name", member.name())
                .with("position", listed.contains(position) ? Json.of(position.name()) : qualified(position));
        json = unless(Hire.REGULAR, json, "hire", member.hire());
        json = unless(0, json, "spp", member.spp());
        json = unless(Vector.empty(), json, "career", member.career().map(CrewJson::word));
        return unless(false, json, "missesNextGame", member.missesNextGame());
    }

    static CrewMember member(Json json, int number, Option<TeamList> list, JsonReader reader) {
        json.allowing("number", "name", "position", "hire", "spp", "career", "missesNextGame");
        Position position = json.get("position").reading(() -> position(json.get("position"), list, reader));
        String name = json.find("name").map(Json::text).getOrElse(position.name() + " " + number);
        CrewMember member = CrewMember.of(number, name, position);
        member = set(member, json, "hire", (it, hire) -> it.withHire(hire.as(Hire.class)));
        member = set(member, json, "spp", (it, spp) -> it.withSpp(spp.integer()));
        member = set(member, json, "career", (it, career) -> after(it, career.items(), reader));
        return member.withMissesNextGame(json.find("missesNextGame").exists(Json::bool));
    }

    /** Away from its crew, a position of the 24 lists is "human/Blitzer", and any other is written out. */
    private static Json qualified(Position position) {
        return TeamLists.all()
                .find(list -> list.positions().contains(position))
                .map(list -> Json.of(list.id() + "/" + position.name()))
                .getOrElse(position::toJson);
    }

    private static Position position(Json json, Option<TeamList> list, JsonReader reader) {
        if (json.isObject()) {
            return ListJson.position(json, reader);
        }
        String name = json.text();
        int slash = name.indexOf('/');
        if (list.exists(own ->
                slash < 0 || Names.find(name, own.positions(), Position::name).isDefined())) {
            return list.get().position(name);
        }
        if (slash < 0) {
            throw json.error("Expected a team and a position, such as human/Blitzer, but found " + Names.show(name));
        }
        return TeamLists.named(name.substring(0, slash)).position(name.substring(slash + 1));
    }

    private static String word(Milestone milestone) {
        return milestone instanceof Improvement.NewSkill learned
                ? learned.skill().id()
                : milestone.title();
    }

    private static CrewMember after(CrewMember rookie, Vector<Json> career, JsonReader reader) {
        if (career.size() > LONGEST_CAREER) {
            throw new BadInputException("A career has at most " + LONGEST_CAREER + " entries, not " + career.size());
        }
        return career.foldLeft(rookie, (member, entry) -> after(member, entry, reader));
    }

    private static CrewMember after(CrewMember member, Json entry, JsonReader reader) {
        for (Improvement gain : increase(entry.text())) {
            return member.gaining(gain);
        }
        Option<Injury> injury = Names.find(entry.text(), Vector.of(Injury.values()), Injury::title);
        if (injury.exists(Injury::isPermanent)) {
            return member.suffering(injury.get());
        }
        if (injury.isDefined()) {
            throw entry.error(Names.show(entry.text()) + " heals, so it is no part of a career; use missesNextGame");
        }
        try {
            return member.learning(ListJson.skill(entry, reader));
        } catch (BadInputException unknown) {
            String injuries = Vector.of(Injury.values())
                    .filter(Injury::isPermanent)
                    .map(Injury::title)
                    .mkString(", ");
            throw new BadInputException(
                    unknown.getMessage() + "; or +1 MA, +1 ST, +1 AG, +1 AV; or an injury: " + injuries, unknown);
        }
    }

    /** Reads "+1 MA", "+MA" or "MA+". */
    static Option<Improvement> increase(String text) {
        Matcher gain = PLUS_ONE.matcher(Names.key(text));
        return Option.when(gain.matches(), () -> gain.group(1) != null ? gain.group(1) : gain.group(2))
                .map(which -> Improvement.plusOne(Kinds.parse("characteristic", which, Characteristic.class)));
    }

    private static Json unless(Object usual, Json json, String key, Object value) {
        return value.equals(usual) ? json : json.with(key, value);
    }
}
