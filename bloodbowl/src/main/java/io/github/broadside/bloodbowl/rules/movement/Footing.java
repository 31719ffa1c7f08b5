package io.github.broadside.bloodbowl.rules.movement;

import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.ReRolls;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Trial;
import io.github.broadside.bloodbowl.state.Trial.TryGoForIt;
import io.github.broadside.dice.Roll;

/** A roll to stay on his feet, on which tackle zones have no effect: a 2+ to go for it, or his agility to leap. */
public record Footing(Trial step, RollKind roll) implements TrialRule {
    @Override
    public void run(Play play) {
        if (!play.acting().isTripped()) {
            ReRolls.attempt(play, this);
        }
    }

    @Override
    public Roll<Boolean> dice(Play play, Pirate roller) {
        AgilityRoll agility = AgilityRoll.of(roll, roller, play.weather(), 0, play.rules());
        return (roll == RollKind.GO_FOR_IT ? agility.needing(2) : agility).by(roller);
    }

    /** A leap can take two go-for-its, and the story must tell them apart. */
    @Override
    public void passed(Play play, Pirate roller) {
        if (play.isNext(TryGoForIt.class)) {
            play.tell(roller.name(), Skills.LEAP, "goes for it once, and must again");
        }
    }

    @Override
    public void failed(Play play, Pirate roller) {
        Strides.trip(play, roll);
    }
}
