package io.github.broadside.examples.ownrules;

import static io.github.broadside.fleet.FleetParts.SALVO;

import io.github.broadside.core.rules.OwnRule;

/** Raking fire: a ball that runs the length of a deck finds more to hit. */
public interface RakingFire {
    OwnRule RULE = OwnRule.named(
                    "raking-fire", "From within 30 degrees of a ship's bow each die is at +1; of her stern, +2.")
            .modifying(SALVO, +1, "bow rake", salvo -> salvo.offTheBow() <= 30)
            .modifying(SALVO, +2, "stern rake", salvo -> salvo.offTheBow() >= 150);
}
