package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.SkillCategory;

/** His stabs have +1 to the armour roll against Khemri, Necromantic, Undead and Vampire players. */
public final class Stakes extends SkillRule {
    public Stakes() {
        super("Stakes", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public int addsToArmour(Cause cause, boolean undead) {
        return cause == Cause.STAB && undead ? 1 : 0;
    }
}
