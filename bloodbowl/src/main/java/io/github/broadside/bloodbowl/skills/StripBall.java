package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.injury.Falls;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;

/** A carrier whom he pushes drops the ball, even if he stays up. */
public final class StripBall extends SkillRule {
    public StripBall() {
        super("Strip Ball", SkillCategory.GENERAL);
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.HAVING_PUSHED
                && play.hasBall(play.defender())
                && play.block().face() == BlockFace.PUSHED) {
            offer(play, owner);
        }
    }

    @Override
    void use(Play play, Pirate owner) {
        Falls.letGo(play, play.defender());
    }
}
