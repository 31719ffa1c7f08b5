package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.Clash;
import io.github.broadside.bloodbowl.PlayEvent.SkillStruck;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.SkillCategory;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.ball.Interception;
import io.github.broadside.bloodbowl.ball.Throw;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Trial;
import io.github.broadside.bloodbowl.rolls.AgilityRoll;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;

/** An agility roll undoes an interception of his pass, and only a natural 1 makes him drop a fumble. */
public final class SafeThrow extends SkillRule {
    public SafeThrow() {
        super("Safe Throw", SkillCategory.PASSING);
    }

    /** Whether he holds on to a pass that he has fumbled. */
    public static boolean keepsHold(Play play, Pirate thrower, Throw.Reading fumble) {
        boolean keeps = thrower.has(Skills.SAFE_THROW) && !fumble.naturalOne();
        if (keeps) {
            play.tell(new SkillStruck(thrower.name(), Skills.SAFE_THROW, "keeps hold of the ball"));
        }
        return keeps;
    }

    /** Whether the thrower gets a roll against an interception. If so, that roll settles it. */
    public static boolean contests(Play play, Pirate interceptor) {
        Pirate thrower = play.thrower();
        boolean contests =
                thrower.has(Skills.SAFE_THROW) && !interceptor.usable().cancels(Skills.SAFE_THROW, Clash.INTERCEPTION);
        play.then(contests ? new Contest(thrower.name(), interceptor.name()) : null);
        return contests;
    }

    /** The thrower's unmodified agility roll. */
    @Kind("safe-throw")
    public record Contest(String player, String interceptor) implements Trial {
        @Override
        public RollKind roll() {
            return RollKind.SKILL;
        }

        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return roller.d6("Safe Throw").atLeastOrNatural(AgilityRoll.needs(roller.ag()));
        }

        @Override
        public void passed(Play play, Pirate roller) {
            play.tell(new SkillStruck(interceptor, Skills.SAFE_THROW, "clutches at air"));
        }

        @Override
        public void failed(Play play, Pirate roller) {
            Interception.succeed(play, play.player(interceptor));
        }
    }
}
