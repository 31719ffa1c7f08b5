package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;

/** It keeps a fouler from being sent off, so on a raft with no referee it does nothing. He may still learn it. */
public final class SneakyGit extends SkillRule {
    public SneakyGit() {
        super("Sneaky Git", SkillCategory.AGILITY);
    }
}
