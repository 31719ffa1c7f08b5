package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.SkillCategory;

/** An armour roll of 8 breaks any armour of a player whom he knocks down in a block. */
public final class Claw extends SkillRule {
    public Claw() {
        super("Claw", SkillCategory.MUTATION);
    }

    @Override
    public int armourFaced(Cause cause, int av) {
        return cause == Cause.BLOCK ? Math.min(av, 7) : av;
    }
}
