package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.AgilityRoll.PassReading;
import io.github.broadside.bloodbowl.Clash;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Trial.TrySafeThrow;
import io.github.broadside.dice.Roll;

/** An agility roll undoes an interception of his pass, and only a natural 1 makes him drop a fumble. */
public final class SafeThrow {
    private SafeThrow() {}

    /** Whether he holds on to a pass that he has fumbled. */
    static boolean keepsHold(Play play, Pirate thrower, PassReading fumble) {
        boolean keeps = thrower.has(Skills.SAFE_THROW) && !fumble.naturalOne();
        if (keeps) {
            play.tell(thrower.name(), Skills.SAFE_THROW, "keeps hold of the ball");
        }
        return keeps;
    }

    /** Whether the thrower gets a roll against an interception. If so, that roll settles it. */
    static boolean contests(Play play, Pirate interceptor) {
        Pirate thrower = play.thrower();
        boolean contests =
                thrower.has(Skills.SAFE_THROW) && !interceptor.usable().cancels(Skills.SAFE_THROW, Clash.INTERCEPTION);
        play.then(contests ? new TrySafeThrow(thrower.name(), interceptor.name()) : null);
        return contests;
    }

    /** The thrower's unmodified agility roll. */
    public record Contest(TrySafeThrow step) implements TrialRule {
        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            return roller.test("Safe Throw", roller.ag());
        }

        @Override
        public void passed(Play play, Pirate roller) {
            play.tell(step.interceptor(), Skills.SAFE_THROW, "clutches at air");
        }

        @Override
        public void failed(Play play, Pirate roller) {
            Interception.succeed(play, play.player(step.interceptor()));
        }
    }
}
