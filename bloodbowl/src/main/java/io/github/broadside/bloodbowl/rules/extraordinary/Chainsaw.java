package io.github.broadside.bloodbowl.rules.extraordinary;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.SkillRule;
import io.github.broadside.bloodbowl.state.Harm;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.RollArmour;
import io.github.broadside.bloodbowl.state.Task.SettleBall;

/** It replaces his blocks and arms his fouls: on a 2+ it hits the target at +3 to armour, and on a 1 himself. */
public final class Chainsaw extends SkillRule {
    public Chainsaw() {
        super(Skills.CHAINSAW);
    }

    @Override
    public void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.ARMING) {
            play.setBlock(play.block().armedWith(skill));
        } else if (moment == Moment.FOULING) {
            test(play, owner);
        }
    }

    /** A foul has its own armour roll waiting. */
    @Override
    public void passed(Play play, Pirate roller) {
        if (play.doing() != ActionType.FOUL) {
            tell(play, play.defender(), "feels the teeth");
            play.then(new RollArmour(Harm.to(play.defender(), Cause.CHAINSAW, roller)));
        }
    }

    @Override
    public void failed(Play play, Pirate roller) {
        tell(play, roller, "is caught by the kick-back");
        play.skipTo(SettleBall.class);
        play.then(new RollArmour(Harm.to(roller, Cause.CHAINSAW, roller)));
    }
}
