package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Death;
import io.github.broadside.bloodbowl.PlayEvent.SkillStruck;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.ball.Bounces;
import io.github.broadside.bloodbowl.injury.Deaths;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.Trial;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;

/** About to throw a team-mate, on a 1 he tries to eat him: he does on another 1, and otherwise fumbles him. */
public final class AlwaysHungry extends SkillRule {
    public AlwaysHungry() {
        super("Always Hungry", SkillCategory.EXTRAORDINARY);
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    /** The roll for his appetite, if he has one, and otherwise the throw. */
    static Procedure orElse(Pirate thrower, ThrowTeamMate.Heave heave) {
        return thrower.has(Skills.ALWAYS_HUNGRY) ? new Appetite(heave, false) : heave;
    }

    /** The first roll, and then the team-mate's squirming. */
    @Kind("appetite")
    public record Appetite(ThrowTeamMate.Heave heave, boolean tempted) implements Trial {
        @Override
        public String player() {
            return heave.player();
        }

        @Override
        public RollKind roll() {
            return RollKind.SKILL;
        }

        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return roller.d6(tempted ? "losing his meal" : "Always Hungry").atLeast(2);
        }

        @Override
        public void passed(Play play, Pirate roller) {
            if (tempted) {
                heave.failed(play, roller);
            } else {
                play.then(heave);
            }
        }

        @Override
        public void failed(Play play, Pirate roller) {
            if (tempted) {
                play.then(new Bounces.Settle());
                Deaths.kill(play, play.player(heave.mate()), Death.EATEN);
            } else {
                play.tell(new SkillStruck(roller.name(), Skills.ALWAYS_HUNGRY, "licks his lips"));
                play.then(new Appetite(heave, true));
            }
        }
    }
}
