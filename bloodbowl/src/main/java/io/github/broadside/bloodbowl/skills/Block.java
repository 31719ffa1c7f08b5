package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;

/** He stays on his feet on Both Down. */
public final class Block extends SkillRule {
    public Block() {
        super("Block", SkillCategory.GENERAL);
    }

    @Override
    public boolean staysUpOnBothDown() {
        return true;
    }
}
