package io.github.broadside.bloodbowl.state;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.state.Throwing.Delivery;
import io.github.broadside.bloodbowl.state.Throwing.Missile;
import io.github.broadside.core.json.Kind;
import org.jspecify.annotations.Nullable;

/** A player's roll that passes or fails, and that can be rolled again once. */
public sealed interface Trial extends Step {
    String player();

    /** The skill that calls for it, if it is a skill's own roll. */
    default @Nullable Skill skill() {
        return null;
    }

    @Kind("reroll-gate")
    record TryForReRoll(String player, Skill skill, int needs, Step again, Step stands) implements Trial {}

    @Kind("skill-roll")
    record TrySkill(String player, Skill skill) implements Trial {}

    @Kind("stand-up")
    record TryStandUp(String player) implements Trial {}

    @Kind("break-free")
    record TryBreakFree(String player, String holder) implements Trial {
        @Override
        public Skill skill() {
            return Skills.TENTACLES;
        }
    }

    @Kind("go-for-it")
    record TryGoForIt(String player) implements Trial {}

    @Kind("alight")
    record TryAlight(String player) implements Trial {}

    @Kind("shake-off")
    record TryShakeOff(String player, String shadower, Square vacated) implements Trial {
        @Override
        public Skill skill() {
            return Skills.SHADOWING;
        }
    }

    @Kind("pick-up")
    record TryPickUp(String player) implements Trial {}

    @Kind("intercept")
    record TryIntercept(String player) implements Trial {}

    @Kind("safe-throw")
    record TrySafeThrow(String player, String interceptor) implements Trial {
        @Override
        public Skill skill() {
            return Skills.SAFE_THROW;
        }
    }

    @Kind("catch")
    record TryCatch(String player, Missile missile, Delivery delivery) implements Trial {}

    @Kind("gaze")
    record TryGaze(String player, String victim) implements Trial {
        @Override
        public Skill skill() {
            return Skills.HYPNOTIC_GAZE;
        }
    }

    @Kind("appetite")
    record TryNotToEat(TryHeave heave, boolean tempted) implements Trial {
        @Override
        public String player() {
            return heave.player();
        }

        @Override
        public Skill skill() {
            return Skills.ALWAYS_HUNGRY;
        }
    }

    @Kind("heave")
    record TryHeave(String player, String mate, Square target) implements Trial {}

    @Kind("landing")
    record TryLanding(String player) implements Trial {}
}
