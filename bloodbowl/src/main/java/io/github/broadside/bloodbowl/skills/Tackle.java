package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Clash;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;

/** Dodge is no help to a player who leaves his tackle zone or is blocked by him. */
public final class Tackle extends SkillRule {
    public Tackle() {
        super("Tackle", SkillCategory.GENERAL);
    }

    @Override
    public boolean cancels(Skill opposing, Clash clash) {
        return opposing instanceof Dodge;
    }
}
