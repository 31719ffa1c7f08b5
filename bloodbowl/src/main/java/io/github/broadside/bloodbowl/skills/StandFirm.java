package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.blocking.Pushes;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;

/** He may refuse to be pushed, and then nobody in the chain moves. */
public final class StandFirm extends SkillRule {
    public StandFirm() {
        super("Stand Firm", SkillCategory.STRENGTH);
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.RESISTING && !owner.isRooted()) {
            offer(play, owner);
        }
    }

    @Override
    void use(Play play, Pirate owner) {
        Pushes.standFast(play);
    }
}
