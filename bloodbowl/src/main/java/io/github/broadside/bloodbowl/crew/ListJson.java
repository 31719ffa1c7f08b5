package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.BiFunction;

/** The JSON form of team lists, positions and skills, which saves and people both write. */
final class ListJson {
    private ListJson() {}

    static Json write(TeamList list) {
        Json json = Json.object()
                .with("name", list.name())
                .with("reRollCost", list.reRollCost())
                .with("surgeon", list.allowsSurgeon())
                .with("fearsStakes", list.fearsStakes());
        for (Position zombie : list.zombie()) {
            json = json.with("raisesTheDeadAs", zombie.name());
        }
        for (Position rotter : list.rotter()) {
            json = json.with("takesRottersAs", rotter.name());
        }
        return json.with("positions", list.positions());
    }

    static TeamList list(Json json, JsonReader reader) {
        json.allowing("name", "reRollCost", "surgeon", "fearsStakes", "raisesTheDeadAs", "takesRottersAs", "positions");
        Vector<Position> positions = json.get("positions").items().map(item -> reader.read(item, Position.class));
        TeamList list =
                json.reading(() -> TeamList.of(json.get("name").text(), positions.toJavaArray(Position[]::new)));
        list = set(list, json, "reRollCost", (it, cost) -> it.withReRollCost(Gold.read(cost)));
        list = set(list, json, "surgeon", (it, allowed) -> allowed.bool() ? it : it.withoutSurgeon());
        list = set(list, json, "fearsStakes", (it, fears) -> fears.bool() ? it.fearingStakes() : it);
        list = set(list, json, "raisesTheDeadAs", (it, name) -> it.raisingTheDeadAs(name.text()));
        return set(list, json, "takesRottersAs", (it, name) -> it.takingRottersAs(name.text()));
    }

    static Json write(Position position) {
        Json json = Json.object()
                .with("name", position.name())
                .with("max", position.max())
                .with("cost", position.cost())
                .with("stats", position.stats())
                .with("skills", position.skills())
                .with("normal", letters(position.normal()))
                .with("double", letters(position.onDouble()));
        Json withRace = position.race().isEmpty() ? json : json.with("race", position.race());
        return position.isThrall() ? withRace.with("thrall", true) : withRace;
    }

    static Position position(Json json, JsonReader reader) {
        json.allowing("name", "max", "cost", "stats", "skills", "normal", "double", "race", "thrall");
        Position position =
                Position.of(json.get("name").text(), json.get("stats").as(Stats.class));
        position = set(position, json, "max", (it, max) -> it.withMax(max.integer()));
        position = set(position, json, "cost", (it, cost) -> it.withCost(Gold.read(cost)));
        position = set(position, json, "skills", (it, skills) -> it.withSkills(skills(skills, reader)));
        position = set(position, json, "double", (it, letters) -> it.withOnDouble(categories(letters)));
        position = set(position, json, "normal", (it, letters) -> it.withNormal(categories(letters)));
        position = set(position, json, "race", (it, race) -> it.withRace(race.text()));
        return set(position, json, "thrall", (it, thrall) -> thrall.bool() ? it.asThrall() : it);
    }

    static Vector<Skill> skills(Json json, JsonReader reader) {
        return json.items().map(item -> skill(item, reader));
    }

    /** A skill by its id or its title. Only Ball &amp; Chain's differ by more than case and punctuation. */
    static Skill skill(Json json, JsonReader reader) {
        Json id = Json.of(json.text().replace("&", "and"));
        return json.reading(() -> reader.alsoKnowing(Skills.all()).read(id, Skill.class));
    }

    /** Applies a key if it is there, so that any fault in it is reported at its own line. */
    static <T> T set(T value, Json object, String key, BiFunction<T, Json, T> change) {
        return object.find(key)
                .map(given -> given.reading(() -> change.apply(value, given)))
                .getOrElse(value);
    }

    private static String letters(Seq<SkillCategory> categories) {
        return categories.map(ListJson::letter).mkString();
    }

    private static String letter(SkillCategory category) {
        return category.name().substring(0, 1);
    }

    private static SkillCategory[] categories(Json letters) {
        Vector<SkillCategory> all = Vector.of(SkillCategory.values()).remove(SkillCategory.EXTRAORDINARY);
        return Vector.ofAll(Names.key(letters.text()).replace(",", "").toCharArray())
                .map(letter -> Names.choose("skill category", letter.toString(), all, ListJson::letter))
                .toJavaArray(SkillCategory[]::new);
    }
}
