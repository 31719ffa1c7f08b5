package io.github.broadside.examples.ownrules;

import static io.github.broadside.musket.MusketParts.SHOT;
import static io.github.broadside.musket.ShotResult.MISS;

import io.github.broadside.core.rules.OwnRule;
import io.github.broadside.dice.Roll;

/** Rain that makes muskets misfire. */
public interface Rain {
    OwnRule RULE = OwnRule.named("rain", "A musket misfires on a D6 of 1 or 2, and must be loaded again.")
            .wrapping(SHOT, (shot, dice, usual) -> {
                if (dice.roll(Roll.d6("dry powder").atLeast(3))) {
                    return usual.resolve(shot, dice);
                }
                dice.say("The powder is damp, and " + shot.firer().name() + "'s musket only fizzles.");
                return MISS;
            });
}
