package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.blocking.Blocks;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;

/** Whoever would block, stab or saw him loses the attack on a 1. */
public final class FoulAppearance extends SkillRule {
    public FoulAppearance() {
        super("Foul Appearance", SkillCategory.MUTATION);
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.THREATENED) {
            test(play, play.attacker());
        }
    }

    @Override
    void failed(Play play, Pirate roller) {
        tell(play, roller, "is too revolted to strike");
        Blocks.callOff(play);
    }
}
