package io.github.broadside.examples.sparring;

import io.github.broadside.boats.Boats;
import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.core.bot.Bots;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Vector;

final class BoatsSparring {
    private BoatsSparring() {}

    static Sparring<BoatsState, BoatsAction> league() {
        return new Sparring<>(LinkedHashMap.of("usual", Boats.game()), Vector.of(Bots.random()));
    }
}
