package io.github.broadside.bloodbowl.rules.extraordinary;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Venue;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillRule;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Tag;
import java.util.function.Function;

/** On a 1 as he declares, the action is lost and he is dazed until he passes this roll. */
public class BoneHead extends SkillRule {
    private final Function<Venue, String> lapse;

    public BoneHead() {
        this(Skills.BONE_HEAD, anywhere -> "forgets what he was doing");
    }

    BoneHead(Skill skill, Function<Venue, String> lapse) {
        super(skill);
        this.lapse = lapse;
    }

    @Override
    public void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.DECLARING) {
            test(play, owner);
        }
    }

    @Override
    public void passed(Play play, Pirate roller) {
        play.untag(roller, Tag.DAZED);
    }

    @Override
    public void failed(Play play, Pirate roller) {
        tell(play, roller, lapse.apply(play.venue()));
        play.tag(roller, Tag.DAZED);
        play.endAction();
    }
}
