package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Tag;
import io.github.broadside.dice.Roll;

/** As Bone-head, but he needs a 4+, with +2 if a team-mate who is not so stupid stands beside him. */
public final class ReallyStupid extends SkillRule {
    public ReallyStupid() {
        super("Really Stupid", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.DECLARING) {
            test(play, owner);
        }
    }

    @Override
    Roll<Boolean> dice(Play play, Pirate roller) {
        boolean minded = !play.board()
                .crew(
                        roller.seat(),
                        mate -> mate.isStanding()
                                && !mate.has(this)
                                && mate.at().isAdjacentTo(roller.at()))
                .isEmpty();
        return roller.d6(title()).plus(minded ? 2 : 0, "a team-mate's help").atLeast(4);
    }

    @Override
    void passed(Play play, Pirate roller) {
        play.untag(roller, Tag.DAZED);
    }

    @Override
    void failed(Play play, Pirate roller) {
        tell(play, roller, "gapes at the gulls");
        play.tag(roller, Tag.DAZED);
        play.endAction();
    }
}
