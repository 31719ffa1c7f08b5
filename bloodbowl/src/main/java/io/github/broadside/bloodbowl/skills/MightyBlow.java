package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.SkillCategory;

/** A player whom he knocks down in a block takes +1 to the armour roll or to the injury roll. */
public final class MightyBlow extends SkillRule {
    public MightyBlow() {
        super("Mighty Blow", SkillCategory.STRENGTH);
    }

    @Override
    public boolean addsToArmourOrInjury(Cause cause) {
        return cause == Cause.BLOCK;
    }
}
