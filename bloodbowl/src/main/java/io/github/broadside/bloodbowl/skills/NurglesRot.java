package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.injury.Deaths;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Tag;

/** An opponent whom he kills by a block or a foul may join his crew after the match, if the body is fit for it. */
public final class NurglesRot extends SkillRule {
    public NurglesRot() {
        super("Nurgle's Rot", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public void afterKill(Play play, Pirate victim, Cause cause) {
        if ((cause == Cause.BLOCK || cause == Cause.FOUL)
                && Deaths.canRise(victim)
                && !victim.skills().contains(Skills.DECAY)) {
            tell(play, victim, "will not lie still for long");
            play.tag(victim, Tag.INFECTED);
        }
    }
}
