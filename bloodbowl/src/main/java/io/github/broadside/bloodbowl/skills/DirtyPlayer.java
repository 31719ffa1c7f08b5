package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.SkillCategory;

/** His foul has +1 to the armour roll or to the injury roll. */
public final class DirtyPlayer extends SkillRule {
    public DirtyPlayer() {
        super("Dirty Player", SkillCategory.GENERAL);
    }

    @Override
    public boolean addsToArmourOrInjury(Cause cause) {
        return cause == Cause.FOUL;
    }
}
