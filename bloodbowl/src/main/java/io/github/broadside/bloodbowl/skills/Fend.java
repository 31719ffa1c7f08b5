package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;

/** Whoever pushes him cannot follow up. */
public final class Fend extends SkillRule {
    public Fend() {
        super("Fend", SkillCategory.GENERAL);
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.HOLDING_OFF && play.block().vacated() != null) {
            offer(play, owner);
        }
    }

    @Override
    void use(Play play, Pirate owner) {
        play.setBlock(play.block().withVacated(null));
    }
}
