package io.github.broadside.examples.sparring;

import io.github.broadside.core.bot.Bots;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetState;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Vector;

final class FleetSparring {
    private FleetSparring() {}

    static Sparring<FleetState, FleetAction> league() {
        return new Sparring<>(LinkedHashMap.of("usual", Fleet.game()), Vector.of(Bots.random()));
    }
}
