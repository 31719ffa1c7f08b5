package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;

/** A team re-roll spent on him works only on a 4+. */
public final class Loner extends SkillRule {
    public Loner() {
        super("Loner", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public int teamReRollNeeds() {
        return 4;
    }
}
