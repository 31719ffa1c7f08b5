package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** He rolls a failed catch or interception again. */
public final class Catch extends SkillRule {
    public Catch() {
        super("Catch", SkillCategory.AGILITY);
    }

    @Override
    public boolean reRolls(RollKind roll) {
        return roll == RollKind.CATCH || roll == RollKind.INTERCEPT;
    }
}
