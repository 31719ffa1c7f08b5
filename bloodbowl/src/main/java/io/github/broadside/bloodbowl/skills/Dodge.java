package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** Once a turn he rolls a failed dodge again, and he may take Defender Stumbles as Pushed. */
public final class Dodge extends SkillRule {
    public Dodge() {
        super("Dodge", SkillCategory.AGILITY);
    }

    @Override
    public boolean reRolls(RollKind roll) {
        return roll == RollKind.DODGE;
    }

    @Override
    public boolean isOnceATurn() {
        return true;
    }

    @Override
    public boolean staysUpOnStumble() {
        return true;
    }
}
