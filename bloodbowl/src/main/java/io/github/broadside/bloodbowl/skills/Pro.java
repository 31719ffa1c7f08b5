package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** Once a turn, on a 4+, he rolls again anything but armour, injury or a roll of the sea's. */
public final class Pro extends SkillRule {
    public Pro() {
        super("Pro", SkillCategory.GENERAL);
    }

    @Override
    public boolean worksWhileDown() {
        return true;
    }

    @Override
    public boolean reRolls(RollKind roll) {
        return roll != RollKind.DEEP_WATER;
    }

    @Override
    public boolean isOnceATurn() {
        return true;
    }

    @Override
    public int reRollNeeds() {
        return 4;
    }
}
