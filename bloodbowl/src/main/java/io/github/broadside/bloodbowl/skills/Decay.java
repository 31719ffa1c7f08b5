package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;

/** He rolls twice on the casualty table, and suffers both. */
public final class Decay extends SkillRule {
    public Decay() {
        super("Decay", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public int extraCasualtyRolls() {
        return 1;
    }
}
