package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Feat;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** He has +1 to pick up, catch and intercept. */
public final class ExtraArms extends SkillRule {
    public ExtraArms() {
        super("Extra Arms", SkillCategory.MUTATION);
    }

    @Override
    public int modifier(Feat feat) {
        return feat.roll() == RollKind.PICK_UP || feat.roll() == RollKind.CATCH || feat.roll() == RollKind.INTERCEPT
                ? 1
                : 0;
    }
}
