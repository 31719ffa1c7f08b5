package io.github.broadside.examples.sparring;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.core.bot.Bots;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Vector;

final class BloodBowlSparring {
    private BloodBowlSparring() {}

    static Sparring<BloodBowlState, BloodBowlAction> league() {
        return new Sparring<>(LinkedHashMap.of("usual", BloodBowl.game()), Vector.of(Bots.random()));
    }
}
