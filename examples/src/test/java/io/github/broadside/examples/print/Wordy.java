package io.github.broadside.examples.print;

import io.github.broadside.core.Refusal;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Stage;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** A card that does nothing, at length. */
record Wordy(String id, String title, String about) implements Card {
    @Override
    public Seq<Aim> aims(SkirmishState state, int seat) {
        return Vector.of(Aim.NONE);
    }

    @Override
    public Option<Refusal> check(SkirmishState state, int seat, Aim aim) {
        return Option.none();
    }

    @Override
    public void play(Stage stage, Aim aim) {}
}
