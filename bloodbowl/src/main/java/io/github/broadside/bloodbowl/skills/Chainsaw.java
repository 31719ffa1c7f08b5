package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.ball.Bounces;
import io.github.broadside.bloodbowl.injury.ArmourRoll;
import io.github.broadside.bloodbowl.injury.Harm;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;

/** It replaces his blocks and arms his fouls: on a 2+ it hits the target at +3 to armour, and on a 1 himself. */
public final class Chainsaw extends SkillRule {
    public Chainsaw() {
        super("Chainsaw", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    private static final int TEETH = 3;

    @Override
    public boolean suppresses(Skill own) {
        return own instanceof Frenzy || own instanceof MultipleBlock || own instanceof Stab;
    }

    /** The only players whom he fells in a block are those who fall while blocking him. */
    @Override
    public int addsToArmour(Cause cause, boolean undead) {
        return cause == Cause.CHAINSAW || cause == Cause.FOUL || cause == Cause.BLOCK ? TEETH : 0;
    }

    @Override
    public int addsToOwnArmour(Cause cause) {
        return cause.isKnockDown() ? TEETH : 0;
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.ARMING) {
            play.setBlock(play.block().armedWith(this));
        } else if (moment == Moment.FOULING) {
            test(play, owner);
        }
    }

    @Override
    public void strike(Play play, Pirate owner, Pirate target) {
        test(play, owner);
    }

    /** A foul has its own armour roll waiting. */
    @Override
    void passed(Play play, Pirate roller) {
        if (play.acting().type() != ActionType.FOUL) {
            tell(play, play.defender(), "feels the teeth");
            play.then(new ArmourRoll(Harm.to(play.defender(), Cause.CHAINSAW, roller)));
        }
    }

    @Override
    void failed(Play play, Pirate roller) {
        tell(play, roller, "is caught by the kick-back");
        play.skipTo(Bounces.Settle.class);
        play.then(new ArmourRoll(Harm.to(roller, Cause.CHAINSAW, roller)));
    }
}
