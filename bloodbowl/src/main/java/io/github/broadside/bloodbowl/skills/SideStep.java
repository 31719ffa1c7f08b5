package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Clash;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;

/** When he is pushed, his own coach picks any empty raft square beside him. It and Grab cancel out. */
public final class SideStep extends SkillRule {
    public SideStep() {
        super("Side Step", SkillCategory.AGILITY);
    }

    @Override
    public boolean cancels(Skill opposing, Clash clash) {
        return opposing instanceof Grab;
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.GIVING_WAY) {
            play.then(new Redirect(owner.name(), this));
        }
    }
}
