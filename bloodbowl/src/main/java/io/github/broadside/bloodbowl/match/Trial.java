package io.github.broadside.bloodbowl.match;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.ball.Catches;
import io.github.broadside.bloodbowl.ball.Interception;
import io.github.broadside.bloodbowl.ball.PickUp;
import io.github.broadside.bloodbowl.movement.GoForIt;
import io.github.broadside.bloodbowl.movement.StandUp;
import io.github.broadside.bloodbowl.rolls.ReRolls;
import io.github.broadside.bloodbowl.skills.AlwaysHungry;
import io.github.broadside.bloodbowl.skills.HypnoticGaze;
import io.github.broadside.bloodbowl.skills.Leap;
import io.github.broadside.bloodbowl.skills.SafeThrow;
import io.github.broadside.bloodbowl.skills.Shadowing;
import io.github.broadside.bloodbowl.skills.SkillRoll;
import io.github.broadside.bloodbowl.skills.Tentacles;
import io.github.broadside.bloodbowl.skills.ThrowTeamMate;
import io.github.broadside.dice.Roll;

/** A player's roll that passes or fails, and that can be rolled again once. */
public sealed interface Trial extends Procedure
        permits AlwaysHungry.Appetite,
                Catches.Attempt,
                GoForIt,
                HypnoticGaze.Stare,
                Interception.Attempt,
                Leap.Alight,
                PickUp,
                ReRolls.Gate,
                SafeThrow.Contest,
                Shadowing.Escape,
                SkillRoll,
                StandUp,
                Tentacles.Struggle,
                ThrowTeamMate.Heave,
                ThrowTeamMate.Landing {
    String player();

    RollKind roll();

    Roll<Boolean> dice(Play play, Pirate roller);

    default void passed(Play play, Pirate roller) {}

    default void failed(Play play, Pirate roller) {}

    @Override
    default void run(Play play) {
        ReRolls.attempt(play, this);
    }
}
