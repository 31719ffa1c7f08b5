package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Feat;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Wound;

/** He dodges as if into the open, passes at -1, and is knocked out on a 7 and badly hurt on a 9. */
public final class Stunty extends SkillRule {
    public Stunty() {
        super("Stunty", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public boolean ignoresTackleZones(Feat feat) {
        return feat.roll() == RollKind.DODGE && !SecretWeapon.encumbers(feat);
    }

    @Override
    public int modifier(Feat feat) {
        return feat.roll() == RollKind.PASS ? -1 : 0;
    }

    @Override
    public Wound injury(int total, Wound otherwise) {
        return switch (total) {
            case 7 -> Wound.KNOCKED_OUT;
            case 9 -> Wound.BADLY_HURT;
            default -> otherwise;
        };
    }
}
