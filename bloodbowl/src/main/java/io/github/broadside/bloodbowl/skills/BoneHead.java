package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Tag;

/** On a 1 as he declares, the action is lost and he is dazed until he passes this roll. */
public final class BoneHead extends SkillRule {
    public BoneHead() {
        super("Bone-head", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.DECLARING) {
            test(play, owner);
        }
    }

    @Override
    void passed(Play play, Pirate roller) {
        play.untag(roller, Tag.DAZED);
    }

    @Override
    void failed(Play play, Pirate roller) {
        tell(play, roller, "forgets what he was doing");
        play.tag(roller, Tag.DAZED);
        play.endAction();
    }
}
