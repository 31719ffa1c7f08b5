package io.github.broadside.bloodbowl.rules.extraordinary;

import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.dice.Roll;

/** As Bone-head, but he needs a 4+, with +2 if a team-mate who is not so stupid stands beside him. */
public final class ReallyStupid extends BoneHead {
    public ReallyStupid() {
        super(Skills.REALLY_STUPID, venue -> venue.wording("gapes at the gulls", "gapes at the daisies"));
    }

    @Override
    public Roll<Boolean> dice(Play play, Pirate roller) {
        boolean minded = play.board()
                .anyOf(
                        roller.seat(),
                        mate -> mate.isStanding()
                                && !mate.has(skill)
                                && mate.at().isAdjacentTo(roller.at()));
        return roller.d6(skill.title())
                .plus(minded ? 2 : 0, "a team-mate's help")
                .atLeast(4);
    }
}
