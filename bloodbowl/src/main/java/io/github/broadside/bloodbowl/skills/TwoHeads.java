package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Feat;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** He has +1 to dodge. */
public final class TwoHeads extends SkillRule {
    public TwoHeads() {
        super("Two Heads", SkillCategory.MUTATION);
    }

    @Override
    public int modifier(Feat feat) {
        return feat.roll() == RollKind.DODGE ? 1 : 0;
    }
}
