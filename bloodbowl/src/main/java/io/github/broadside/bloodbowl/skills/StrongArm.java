package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Feat;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.SkillCategory;

/** He has +1 to every pass but a quick one. */
public final class StrongArm extends SkillRule {
    public StrongArm() {
        super("Strong Arm", SkillCategory.STRENGTH);
    }

    @Override
    public int modifier(Feat feat) {
        return feat.range().exists(range -> range != PassRange.QUICK) ? 1 : 0;
    }
}
