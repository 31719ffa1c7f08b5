package io.github.broadside.bloodbowl.crew;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** One player of a crew, with all that has happened to him so far. */
public final class CrewMember implements JsonValue {
    /** The highest shirt number. */
    public static final int HIGHEST_NUMBER = 99;

    /** The most improvements that one player can have. */
    public static final int MOST_IMPROVEMENTS = 6;

    private static final int MOST_SPP = 1_000_000;
    private static final int NORMAL_SKILL = 20_000;
    private static final int DOUBLE_SKILL = 30_000;

    private record Who(int number, String name, Position position) {}

    private record Card(Who who, Hire hire, int spp, boolean missesNextGame, Vector<Milestone> career) {}

    private final Card card;
    private final Stats stats;
    private final Vector<Skill> skills;
    private final int niggles;

    private CrewMember(Who who, Hire hire, int spp, boolean missesNextGame, Vector<Milestone> career) {
        this.card = new Card(who, hire, spp, missesNextGame, career);
        this.stats = statsAfter(career, who.position.stats());
        this.skills = skillsAfter(career, who.position, hire);
        this.niggles = career.count(milestone -> milestone instanceof Injury injury && injury.isNiggling());
    }

    /** A new regular player, with a number from 1 to 99. */
    public static CrewMember of(int number, String name, Position position) {
        if (number < 1 || number > HIGHEST_NUMBER) {
            throw new BadInputException("A player's number runs from 1 to 99, so it cannot be " + number);
        }
        return new CrewMember(new Who(number, Naming.checked(name), position), Hire.REGULAR, 0, false, Vector.empty());
    }

    private static Stats statsAfter(Vector<Milestone> career, Stats start) {
        Stats now = start;
        for (Milestone milestone : career) {
            if (milestone instanceof Improvement.PlusOne gain) {
                now = now.changed(gain.characteristic(), 1, start);
            } else if (milestone instanceof Injury injury) {
                now = injury.weaken(now, start);
            }
        }
        return now;
    }

    private static Vector<Skill> skillsAfter(Vector<Milestone> career, Position position, Hire hire) {
        Vector<Skill> held = position.skills().toVector();
        for (Milestone milestone : career) {
            if (milestone instanceof Improvement.NewSkill learned) {
                held = held.append(learned.skill());
            } else if (milestone.equals(Injury.HOOK)) {
                held = held.append(Skills.CLAW);
            }
        }
        boolean loner = hire == Hire.JOURNEYMAN || hire == Hire.FREEBOOTER;
        return (loner ? held.append(Skills.LONER) : held).distinctBy(Skill::id);
    }

    /** The number on his shirt. */
    public int number() {
        return card.who.number;
    }

    /** His name. */
    public String name() {
        return card.who.name;
    }

    /** His position. */
    public Position position() {
        return card.who.position;
    }

    /** The terms on which he plays. */
    public Hire hire() {
        return card.hire;
    }

    /** His characteristics today, after improvements and injuries. */
    public Stats stats() {
        return stats;
    }

    /** His movement today. */
    public int ma() {
        return stats.ma();
    }

    /** His strength today. */
    public int st() {
        return stats.st();
    }

    /** His agility today. */
    public int ag() {
        return stats.ag();
    }

    /** His armour today. */
    public int av() {
        return stats.av();
    }

    /** All his skills: his position's, those that he has learned, Claw for a hook, and Loner for a hired hand. */
    public Seq<Skill> skills() {
        return skills;
    }

    /** Whether he has a skill. */
    public boolean has(Skill skill) {
        return skills.exists(held -> held.id().equals(skill.id()));
    }

    /** His star player points. */
    public int spp() {
        return card.spp;
    }

    /** His improvements and permanent injuries, in the order in which they came. */
    public Seq<Milestone> career() {
        return card.career;
    }

    /** His improvements. */
    public Seq<Improvement> improvements() {
        return card.career.filter(Improvement.class::isInstance).map(Improvement.class::cast);
    }

    /** How many niggling injuries he has. */
    public int niggles() {
        return niggles;
    }

    /** Whether he sits out the crew's next match. */
    public boolean missesNextGame() {
        return card.missesNextGame;
    }

    /** Whether he has died, and so must leave the roster. */
    public boolean isDead() {
        return card.career.contains(Injury.DEAD);
    }

    /** His race, for Animosity. */
    public String race() {
        return position().race();
    }

    /** Whether a vampire can feed on him. */
    public boolean isThrall() {
        return position().isThrall();
    }

    /** His cost plus his improvements. Injuries do not lower it. */
    public int value() {
        return career().isEmpty()
                ? position().cost()
                : improvements().foldLeft(position().cost(), (sum, gain) -> sum + worth(gain));
    }

    /** What an improvement adds to his value. */
    public int worth(Improvement improvement) {
        if (improvement instanceof Improvement.PlusOne gain) {
            return gain.characteristic().worth();
        }
        SkillCategory category = ((Improvement.NewSkill) improvement).skill().category();
        return position().normal().contains(category) ? NORMAL_SKILL : DOUBLE_SKILL;
    }

    /** Whether some improvement roll could give him this. */
    public boolean canGain(Improvement improvement) {
        if (improvements().size() >= MOST_IMPROVEMENTS) {
            return false;
        }
        if (improvement instanceof Improvement.PlusOne gain) {
            return !stats.changed(gain.characteristic(), 1, position().stats()).equals(stats);
        }
        Skill skill = ((Improvement.NewSkill) improvement).skill();
        boolean open = position().normal().appendAll(position().onDouble()).contains(skill.category());
        return open && !skills.exists(held -> Position.clash(held, skill));
    }

    /** With one more improvement. {@link Crew#faults} reports one that he could not have gained. */
    public CrewMember gaining(Improvement improvement) {
        return new CrewMember(card.who, hire(), spp(), missesNextGame(), card.career.append(improvement));
    }

    /** With these skills learned. */
    public CrewMember learning(Skill... learned) {
        return Vector.of(learned).map(Improvement::skill).foldLeft(this, CrewMember::gaining);
    }

    /** After an injury: what it takes from him, and the game that it makes him miss. */
    public CrewMember suffering(Injury injury) {
        Vector<Milestone> career = injury.isPermanent() ? card.career.append(injury) : card.career;
        return new CrewMember(card.who, hire(), spp(), missesNextGame() || injury.missesNextGame(), career);
    }

    /** With this many star player points in all. */
    public CrewMember withSpp(int spp) {
        if (spp < 0 || spp > MOST_SPP) {
            throw new BadInputException("Star player points run from 0 to 1,000,000, so they cannot be " + spp);
        }
        return new CrewMember(card.who, hire(), spp, missesNextGame(), card.career);
    }

    /** Sitting out the next match, or fit for it. */
    public CrewMember withMissesNextGame(boolean misses) {
        return new CrewMember(card.who, hire(), spp(), misses, card.career);
    }

    /** On these terms. */
    public CrewMember withHire(Hire hire) {
        return new CrewMember(card.who, hire, spp(), missesNextGame(), card.career);
    }

    @Override
    public Json toJson() {
        return CrewJson.write(this, Vector.empty());
    }

    static CrewMember fromJson(Json json, JsonReader reader) {
        return CrewJson.member(json, json.get("number").integer(), Option.none(), reader);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof CrewMember that && card.equals(that.card));
    }

    @Override
    public int hashCode() {
        return (name().hashCode() * 31 + number()) * 31 + spp();
    }

    /** His line of the roster. */
    @Override
    public String toString() {
        String held = skills.isEmpty() ? "" : skills.map(Skill::title).mkString(" ", ", ", "");
        String points = spp() == 0 ? "" : "; " + spp() + " SPP";
        String absence = missesNextGame() ? "; misses the next match" : "";
        return Names.printable(
                "#" + number() + " " + name() + ", " + position().name() + " " + stats + held + points + absence);
    }
}
