package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Feat;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** He has +1 to pass. */
public final class Accurate extends SkillRule {
    public Accurate() {
        super("Accurate", SkillCategory.PASSING);
    }

    @Override
    public int modifier(Feat feat) {
        return feat.roll() == RollKind.PASS ? 1 : 0;
    }
}
