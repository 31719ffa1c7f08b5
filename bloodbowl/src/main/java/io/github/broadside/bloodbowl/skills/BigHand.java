package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Feat;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;

/** Neither tackle zones nor rain take anything from his pick-ups. */
public final class BigHand extends SkillRule {
    public BigHand() {
        super("Big Hand", SkillCategory.MUTATION);
    }

    @Override
    public boolean ignoresTackleZones(Feat feat) {
        return feat.roll() == RollKind.PICK_UP;
    }

    @Override
    public boolean ignoresWeather(Feat feat) {
        return feat.roll() == RollKind.PICK_UP;
    }
}
