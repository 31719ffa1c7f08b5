package io.github.broadside.bloodbowl.rules.extraordinary;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillRule;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.dice.Roll;

/** He needs a 4+ as he declares, with +2 for a Block or a Blitz, or else the action is lost. */
public final class WildAnimal extends SkillRule {
    public WildAnimal() {
        super(Skills.WILD_ANIMAL);
    }

    @Override
    public void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.DECLARING) {
            test(play, owner);
        }
    }

    @Override
    public Roll<Boolean> dice(Play play, Pirate roller) {
        boolean fight = play.isBlitz() || play.doing() == ActionType.BLOCK;
        return roller.d6(skill.title()).plus(fight ? 2 : 0, "a fight").atLeast(4);
    }

    @Override
    public void failed(Play play, Pirate roller) {
        tell(play, roller, "only roars");
        play.endAction();
    }
}
