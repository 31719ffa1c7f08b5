package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Clash;
import io.github.broadside.bloodbowl.Feat;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;

/** He has +1 to intercept and to leap, and Safe Throw does not undo his interceptions. */
public final class VeryLongLegs extends SkillRule {
    public VeryLongLegs() {
        super("Very Long Legs", SkillCategory.MUTATION);
    }

    @Override
    public int modifier(Feat feat) {
        return feat.roll() == RollKind.INTERCEPT || feat.roll() == RollKind.LEAP ? 1 : 0;
    }

    @Override
    public boolean cancels(Skill opposing, Clash clash) {
        return opposing instanceof SafeThrow;
    }
}
