package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.blocking.Pushes;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Tag;

/**
 * On a 1 as he declares he is rooted: nothing but the sea moves him until he goes down or the drive ends. He cannot
 * take root in the water.
 */
public final class TakeRoot extends SkillRule {
    public TakeRoot() {
        super("Take Root", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.DECLARING && !owner.isRooted() && !owner.isSwimming()) {
            test(play, owner);
        } else if (moment == Moment.RESISTING && owner.isRooted()) {
            tell(play, owner, "does not budge");
            Pushes.standFast(play);
        }
    }

    @Override
    void failed(Play play, Pirate roller) {
        tell(play, roller, "puts down roots");
        play.tag(roller, Tag.ROOTED);
    }
}
