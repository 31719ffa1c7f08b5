package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** A line of a team list: a kind of player, what he costs, and what he starts with and can learn. */
public final class Position implements JsonValue {
    private record Terms(int max, int cost) {}

    private record Learning(Vector<SkillCategory> normal, Vector<SkillCategory> onDouble) {}

    private record Kin(String race, boolean thrall) {}

    private record Line(String name, Stats stats, Vector<Skill> skills, Terms terms, Learning learning, Kin kin) {}

    private final Line line;

    private Position(String name, Stats stats, Vector<Skill> skills, Terms terms, Learning learning, Kin kin) {
        this.line = new Line(name, stats, skills, terms, learning, kin);
    }

    /** A position like a lineman's: up to 16 at 50,000, no skills, General skills to learn and the rest on a double. */
    public static Position of(String name, Stats stats) {
        var learning = new Learning(
                Vector.of(SkillCategory.GENERAL),
                Vector.of(SkillCategory.AGILITY, SkillCategory.STRENGTH, SkillCategory.PASSING));
        var terms = new Terms(Crew.MOST_PLAYERS, 50_000);
        return new Position(Naming.checked(name), stats, Vector.empty(), terms, learning, new Kin("", false));
    }

    /** Its name, such as "Blitzer". */
    public String name() {
        return line.name;
    }

    /** The characteristics of a new player. */
    public Stats stats() {
        return line.stats;
    }

    /** The skills of a new player. */
    public Seq<Skill> skills() {
        return line.skills;
    }

    /** How many a crew may have. */
    public int max() {
        return line.terms.max;
    }

    /** The price of one. */
    public int cost() {
        return line.terms.cost;
    }

    /** The kinds of skill that any improvement roll allows. */
    public Seq<SkillCategory> normal() {
        return line.learning.normal;
    }

    /** The kinds of skill that only a double allows. */
    public Seq<SkillCategory> onDouble() {
        return line.learning.onDouble;
    }

    /** His race, for Animosity. It is empty in a list whose players are all of one race. */
    public String race() {
        return line.kin.race;
    }

    /** Whether a vampire can feed on him. */
    public boolean isThrall() {
        return line.kin.thrall;
    }

    /** With these starting skills. */
    public Position withSkills(Skill... skills) {
        return withSkills(Vector.of(skills));
    }

    /** With these starting skills, no two of which may exclude each other. */
    public Position withSkills(Iterable<? extends Skill> skills) {
        Vector<Skill> held = Vector.empty();
        for (Skill skill : skills) {
            for (Skill clash : held.find(other -> clash(skill, other))) {
                throw new BadInputException("No player can have both " + clash.title() + " and " + skill.title());
            }
            held = held.append(skill);
        }
        return new Position(name(), stats(), held, line.terms, line.learning, line.kin);
    }

    /** With a limit, from 1 to 16, on how many a crew may have. */
    public Position withMax(int max) {
        if (max < 1 || max > Crew.MOST_PLAYERS) {
            throw new BadInputException("A position's max runs from 1 to 16, so it cannot be " + max);
        }
        return with(new Terms(max, cost()), line.learning, line.kin);
    }

    /** At this price. */
    public Position withCost(int cost) {
        return with(new Terms(max(), Gold.price(cost)), line.learning, line.kin);
    }

    /** Learning these kinds of skill on any roll, and so no longer only on a double. */
    public Position withNormal(SkillCategory... categories) {
        Vector<SkillCategory> normal = learnable(categories);
        return with(line.terms, new Learning(normal, line.learning.onDouble.removeAll(normal)), line.kin);
    }

    /** Learning these kinds of skill only on a double. */
    public Position withOnDouble(SkillCategory... categories) {
        Vector<SkillCategory> onDouble = learnable(categories);
        return with(line.terms, new Learning(line.learning.normal.removeAll(onDouble), onDouble), line.kin);
    }

    /** Of this race, for Animosity. */
    public Position withRace(String race) {
        return with(line.terms, line.learning, new Kin(Naming.checked(race), isThrall()));
    }

    /** As one on whom a vampire can feed. */
    public Position asThrall() {
        return with(line.terms, line.learning, new Kin(race(), true));
    }

    private Position with(Terms terms, Learning learning, Kin kin) {
        return new Position(name(), stats(), line.skills, terms, learning, kin);
    }

    private static Vector<SkillCategory> learnable(SkillCategory... categories) {
        Vector<SkillCategory> all = Vector.of(categories).distinct().sorted();
        if (all.contains(SkillCategory.EXTRAORDINARY)) {
            throw new BadInputException("Extraordinary skills are never learned");
        }
        return all;
    }

    /** Whether one player cannot hold both: they are the same skill, or either excludes the other. */
    static boolean clash(Skill one, Skill other) {
        return one.id().equals(other.id()) || one.excludes(other) || other.excludes(one);
    }

    @Override
    public Json toJson() {
        return ListJson.write(this);
    }

    static Position fromJson(Json json, JsonReader reader) {
        return ListJson.position(json, reader);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Position that && line.equals(that.line));
    }

    @Override
    public int hashCode() {
        return name().hashCode() * 31 + cost();
    }

    @Override
    public String toString() {
        return Names.printable(name());
    }
}
