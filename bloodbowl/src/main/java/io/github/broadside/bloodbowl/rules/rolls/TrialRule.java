package io.github.broadside.bloodbowl.rules.rolls;

import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.TrialStands;
import io.github.broadside.bloodbowl.state.Trial;
import io.github.broadside.dice.Roll;

/** The dice of a trial, and what follows from them. */
public interface TrialRule {
    Trial step();

    default RollKind roll() {
        return RollKind.SKILL;
    }

    /** His agility roll where he stands, unless the rule says otherwise. */
    default Roll<Boolean> dice(Play play, Pirate roller) {
        return Agility.of(play, roller, roll()).by(roller);
    }

    default void passed(Play play, Pirate roller) {}

    default void failed(Play play, Pirate roller) {}

    /** Makes the roll, if it is still called for. */
    default void run(Play play) {
        ReRolls.attempt(play, this);
    }

    default boolean throwDice(Play play) {
        return play.roll(dice(play, play.player(step().player())));
    }

    /** The second and last throw. */
    default void tryAgain(Play play) {
        play.then(new TrialStands(step(), throwDice(play)));
    }

    /** The result, once no re-roll can change it. */
    default void stands(Play play, boolean passed) {
        Pirate roller = play.player(step().player());
        if (passed) {
            passed(play, roller);
        } else {
            failed(play, roller);
        }
    }
}
