package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Feat;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** Tackle zones take nothing from his passes, catches and interceptions. */
public final class NervesOfSteel extends SkillRule {
    public NervesOfSteel() {
        super("Nerves of Steel", SkillCategory.PASSING);
    }

    @Override
    public boolean ignoresTackleZones(Feat feat) {
        return feat.roll() == RollKind.PASS || feat.roll() == RollKind.CATCH || feat.roll() == RollKind.INTERCEPT;
    }
}
