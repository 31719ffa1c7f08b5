package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Clash;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;

/** He rolls a failed pick-up again, and cannot be stripped of the ball. */
public final class SureHands extends SkillRule {
    public SureHands() {
        super("Sure Hands", SkillCategory.GENERAL);
    }

    @Override
    public boolean reRolls(RollKind roll) {
        return roll == RollKind.PICK_UP;
    }

    @Override
    public boolean cancels(Skill opposing, Clash clash) {
        return opposing instanceof StripBall;
    }
}
