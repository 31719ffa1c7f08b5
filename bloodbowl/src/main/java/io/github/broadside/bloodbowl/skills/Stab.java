package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.injury.ArmourRoll;
import io.github.broadside.bloodbowl.injury.Harm;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;

/** In place of a block he may roll the target's armour and injury, unmodified. It pushes nobody, and ends a Blitz. */
public final class Stab extends SkillRule {
    public Stab() {
        super("Stab", SkillCategory.EXTRAORDINARY);
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.ARMING) {
            offer(play, owner);
        }
    }

    @Override
    void use(Play play, Pirate owner) {
        play.setBlock(play.block().armedWith(this));
    }

    @Override
    public void strike(Play play, Pirate owner, Pirate target) {
        play.then(new ArmourRoll(Harm.to(target, Cause.STAB, owner)));
    }
}
