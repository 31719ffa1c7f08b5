package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** A dodge out of his tackle zone has -1. */
public final class PrehensileTail extends SkillRule {
    public PrehensileTail() {
        super("Prehensile Tail", SkillCategory.MUTATION);
    }

    @Override
    public int hindrance(RollKind roll, int squaresAway) {
        return roll == RollKind.DODGE && squaresAway == 1 ? -1 : 0;
    }
}
