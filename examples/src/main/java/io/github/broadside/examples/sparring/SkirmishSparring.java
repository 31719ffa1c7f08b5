package io.github.broadside.examples.sparring;

import io.github.broadside.core.bot.Bots;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishState;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Vector;

final class SkirmishSparring {
    private SkirmishSparring() {}

    static Sparring<SkirmishState, SkirmishAction> league() {
        return new Sparring<>(LinkedHashMap.of("usual", Skirmish.game()), Vector.of(Bots.random()));
    }
}
