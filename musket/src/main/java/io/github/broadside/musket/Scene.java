package io.github.broadside.musket;

import io.vavr.control.Option;

/** What a resolver has round it: house rules and, in a game, the position. */
record Scene(MusketRules rules, Option<MusketState> position) {
    static final Scene BARE = under(MusketRules.standard());

    static Scene under(MusketRules rules) {
        return new Scene(rules, Option.none());
    }

    static Scene in(MusketState position) {
        return new Scene(position.rules(), Option.some(position));
    }
}
