package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.dice.Roll;

/** He needs a 4+ as he declares, with +2 for a Block or a Blitz, or else the action is lost. */
public final class WildAnimal extends SkillRule {
    public WildAnimal() {
        super("Wild Animal", SkillCategory.EXTRAORDINARY);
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
    Roll<Boolean> dice(Play play, Pirate roller) {
        boolean fight = play.isBlitz() || play.acting().type() == ActionType.BLOCK;
        return roller.d6(title()).plus(fight ? 2 : 0, "a fight").atLeast(4);
    }

    @Override
    void failed(Play play, Pirate roller) {
        tell(play, roller, "only roars");
        play.endAction();
    }
}
