package io.github.broadside.bloodbowl;

import io.vavr.collection.Vector;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The skills that a player can use at one moment. */
public final class SkillSet implements Iterable<Skill> {
    /** No skills. */
    public static final SkillSet NONE = new SkillSet(new Skill[0]);

    private final Skill[] skills;

    private SkillSet(Skill[] skills) {
        this.skills = skills;
    }

    /** These skills, each once. */
    public static SkillSet of(Iterable<? extends Skill> skills) {
        return new SkillSet(Vector.<Skill>ofAll(skills).distinctBy(Skill::id).toJavaArray(Skill[]::new));
    }

    SkillSet and(Skill... more) {
        return of(Vector.of(skills).appendAll(Vector.of(more)));
    }

    /** Whether there are none. */
    public boolean isEmpty() {
        return skills.length == 0;
    }

    /** Whether a skill is among them. */
    public boolean has(Skill skill) {
        for (Skill held : skills) {
            if (held.equals(skill)) {
                return true;
            }
        }
        return false;
    }

    /** The first that passes a test, if any does. */
    public @Nullable Skill first(Predicate<Skill> test) {
        for (Skill skill : skills) {
            if (test.test(skill)) {
                return skill;
            }
        }
        return null;
    }

    /** Whether any passes a test. */
    public boolean any(Predicate<Skill> test) {
        return first(test) != null;
    }

    /** Whether all pass a test. */
    public boolean all(Predicate<Skill> test) {
        return first(skill -> !test.test(skill)) == null;
    }

    /** What they add up to. */
    public int sum(ToIntFunction<Skill> amount) {
        int sum = 0;
        for (Skill skill : skills) {
            sum += amount.applyAsInt(skill);
        }
        return sum;
    }

    /** Whether any of these stops an opponent's skill. */
    public boolean cancels(Skill opposing, Clash clash) {
        return any(skill -> skill.cancels(opposing, clash));
    }

    @Override
    public java.util.Iterator<Skill> iterator() {
        return Arrays.asList(skills).iterator();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SkillSet that && Arrays.equals(skills, that.skills);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(skills);
    }

    /** Whether one of these skills gives a re-roll that is sure to work. */
    boolean surelyReRolls(RollKind roll) {
        return any(skill -> skill.reRolls(roll) && skill.reRollNeeds() == 1);
    }
}
