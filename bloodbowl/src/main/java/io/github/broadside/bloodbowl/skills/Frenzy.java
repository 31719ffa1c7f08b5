package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.blocking.Blocks;
import io.github.broadside.bloodbowl.match.Blocking;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.turn.Actions;

/** He always follows up, and blocks a second time if the first left his man standing beside him. */
public final class Frenzy extends SkillRule {
    public Frenzy() {
        super("Frenzy", SkillCategory.GENERAL);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public boolean excludes(Skill other) {
        return other instanceof Grab;
    }

    @Override
    public boolean alwaysFollowsUp() {
        return true;
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment != Moment.HAVING_BLOCKED
                || play.block().style() != Blocking.Style.FIRST
                || play.block().face() != BlockFace.PUSHED) {
            return;
        }
        Pirate defender = play.defender();
        if (Actions.goesOn(play)
                && defender.isStanding()
                && owner.isBeside(defender)
                && Blocks.whyNotPay(play, owner) == null) {
            tell(play, owner, "goes in again");
            Blocks.begin(play, owner, defender, Blocking.Style.SECOND);
        }
    }
}
