package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.blocking.Strengths;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.dice.Roll;

/** Against a stronger player, he matches that strength for one block if a D6 and his own beat it. */
public final class Dauntless extends SkillRule {
    public Dauntless() {
        super("Dauntless", SkillCategory.GENERAL);
    }

    @Override
    void at(Moment moment, Play play, Pirate owner) {
        if (moment == Moment.SQUARING_UP
                && play.block().weapon() == null
                && Strengths.ofAttacker(owner, play.isBlitz()) < Strengths.ofDefender(play)) {
            test(play, owner);
        }
    }

    @Override
    Roll<Boolean> dice(Play play, Pirate roller) {
        return roller.d6(title())
                .plus(Strengths.ofAttacker(roller, play.isBlitz()), "strength")
                .atLeast(Strengths.ofDefender(play) + 1);
    }

    @Override
    void passed(Play play, Pirate roller) {
        tell(play, roller, "is a match for anyone");
        play.setBlock(play.block().undaunted());
    }
}
