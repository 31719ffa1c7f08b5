package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Wound;

/** An injury roll of 8 only stuns him. */
public final class ThickSkull extends SkillRule {
    public ThickSkull() {
        super("Thick Skull", SkillCategory.STRENGTH);
    }

    @Override
    public boolean worksWhileDown() {
        return true;
    }

    @Override
    public Wound injury(int total, Wound otherwise) {
        return total == 8 ? Wound.STUNNED : otherwise;
    }
}
