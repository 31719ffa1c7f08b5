package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Feat;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** He has +1 to dodge, and his tackle zone takes nothing from a dodge into it. */
public final class Titchy extends SkillRule {
    public Titchy() {
        super("Titchy", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public int modifier(Feat feat) {
        return feat.roll() == RollKind.DODGE ? 1 : 0;
    }

    @Override
    public boolean hampersDodgers() {
        return false;
    }
}
