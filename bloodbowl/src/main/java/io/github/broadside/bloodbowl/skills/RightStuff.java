package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.match.Pirate;

/** A team-mate can throw him. */
public final class RightStuff extends SkillRule {
    public RightStuff() {
        super("Right Stuff", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    static boolean canBeThrown(Pirate player) {
        return player.isStanding() && player.has(Skills.RIGHT_STUFF) && !player.isRooted();
    }
}
