package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.ball.Bounces;
import io.github.broadside.bloodbowl.blocking.Blocks;
import io.github.broadside.bloodbowl.injury.Falls;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;

/** On Both Down he may have both players placed prone instead, Block or no Block. */
public final class Wrestle extends SkillRule {
    public Wrestle() {
        super("Wrestle", SkillCategory.GENERAL);
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.BOTH_DOWN && play.block().face() == BlockFace.BOTH_DOWN && !owner.isRooted()) {
            offer(play, owner);
        }
    }

    @Override
    void use(Play play, Pirate owner) {
        Blocks.callOff(play);
        play.then(
                Falls.placeProne(play, play.defender()), Falls.placeProne(play, play.attacker()), new Bounces.Settle());
    }
}
