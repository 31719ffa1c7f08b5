package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** Opponents within 3 squares have -1 to pass, catch and intercept. */
public final class DisturbingPresence extends SkillRule {
    public DisturbingPresence() {
        super("Disturbing Presence", SkillCategory.MUTATION);
    }

    @Override
    public boolean worksWhileDown() {
        return true;
    }

    @Override
    public int hindrance(RollKind roll, int squaresAway) {
        boolean handling = roll == RollKind.PASS || roll == RollKind.CATCH || roll == RollKind.INTERCEPT;
        return handling && squaresAway <= 3 ? -1 : 0;
    }
}
