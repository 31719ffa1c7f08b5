package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Clash;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;

/** Except in a Blitz, he may push the defender to any empty raft square beside him. It and Side Step cancel out. */
public final class Grab extends SkillRule {
    public Grab() {
        super("Grab", SkillCategory.STRENGTH);
    }

    @Override
    public boolean excludes(Skill other) {
        return other instanceof Frenzy;
    }

    @Override
    public boolean cancels(Skill opposing, Clash clash) {
        return opposing instanceof SideStep && clash != Clash.BLITZ_CHAIN;
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.PUSHING && !play.isBlitz()) {
            play.then(new Redirect(owner.name(), this));
        }
    }
}
