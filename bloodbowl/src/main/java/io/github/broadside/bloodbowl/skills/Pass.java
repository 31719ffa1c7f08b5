package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** He rolls an inaccurate or fumbled pass again. */
public final class Pass extends SkillRule {
    public Pass() {
        super("Pass", SkillCategory.PASSING);
    }

    @Override
    public boolean reRolls(RollKind roll) {
        return roll == RollKind.PASS;
    }
}
