package io.github.broadside.bloodbowl;

import io.github.broadside.core.json.Identified;

/** Something that a player can do and others cannot. {@link Skills} has those of the rulebook. */
public interface Skill extends Identified {
    /** Its name as the rulebook prints it, such as "Sure Hands". */
    String title();

    /** Which players may learn it. */
    SkillCategory category();

    /** Whether one player can never hold both this skill and the other, as with Frenzy and Grab. */
    default boolean excludes(Skill other) {
        return false;
    }
}
