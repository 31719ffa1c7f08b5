package io.github.broadside.bloodbowl;

/** The families of skill. A position says from which of them its players learn. */
public enum SkillCategory {
    /** G on a team list. */
    GENERAL,
    /** A on a team list. */
    AGILITY,
    /** S on a team list. */
    STRENGTH,
    /** P on a team list. */
    PASSING,
    /** M on a team list. */
    MUTATION,
    /** Never learned: a player is born with these. */
    EXTRAORDINARY
}
