package io.github.broadside.examples.sparring;

import io.github.broadside.core.bot.Bots;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketState;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Vector;

final class MusketSparring {
    private MusketSparring() {}

    static Sparring<MusketState, MusketAction> league() {
        return new Sparring<>(LinkedHashMap.of("usual", Musket.game()), Vector.of(Bots.random()));
    }
}
