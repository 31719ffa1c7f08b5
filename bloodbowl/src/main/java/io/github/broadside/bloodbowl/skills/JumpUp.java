package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.movement.StandUp;
import io.github.broadside.bloodbowl.rolls.AgilityRoll;
import io.github.broadside.dice.Roll;

/** He stands up for nothing, and from the planks can take a Block action on an agility roll at +2. */
public final class JumpUp extends SkillRule {
    public JumpUp() {
        super("Jump Up", SkillCategory.AGILITY);
    }

    @Override
    public boolean worksWhileDown() {
        return true;
    }

    public static boolean letsBlock(Pirate prone) {
        return prone.has(Skills.JUMP_UP);
    }

    public static Procedure toBlock(Pirate prone) {
        return new SkillRoll(prone.name(), (SkillRule) Skills.JUMP_UP);
    }

    @Override
    public boolean standsUpFree() {
        return true;
    }

    @Override
    Roll<Boolean> dice(Play play, Pirate roller) {
        return roller.d6(title()).plus(2, "springing up").atLeastOrNatural(AgilityRoll.needs(roller.ag()));
    }

    @Override
    void passed(Play play, Pirate roller) {
        StandUp.rise(play, roller);
    }

    @Override
    void failed(Play play, Pirate roller) {
        tell(play, roller, "stays down");
        play.endAction();
    }
}
