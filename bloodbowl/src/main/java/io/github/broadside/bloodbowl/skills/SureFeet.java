package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** Once a turn he rolls a failed go-for-it again. */
public final class SureFeet extends SkillRule {
    public SureFeet() {
        super("Sure Feet", SkillCategory.AGILITY);
    }

    @Override
    public boolean reRolls(RollKind roll) {
        return roll == RollKind.GO_FOR_IT;
    }

    @Override
    public boolean isOnceATurn() {
        return true;
    }
}
