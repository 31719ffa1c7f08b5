package io.github.broadside.boats.seamanship;

import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.core.rules.Scene;
import io.vavr.control.Option;

/**
 * What every resolver of a boat's fortunes has round it: the house rules and, in a race, the position.
 *
 * @param <T> the resolver's own class
 */
public abstract sealed class Venture<T> permits Davits, Flotilla, Gunnery, Prize, Swimming {
    final Scene<BoatsRules, BoatsState> scene;

    Venture(Scene<BoatsRules, BoatsState> scene) {
        this.scene = scene;
    }

    /** The same resolver in another scene. */
    abstract T with(Scene<BoatsRules, BoatsState> other);

    /** The same resolver in another scene, with the figures of that scene's rules. */
    T following(Scene<BoatsRules, BoatsState> other) {
        return with(other);
    }

    /** Under these house rules. */
    public final T under(BoatsRules rules) {
        return following(scene.under(rules));
    }

    /** In a race's position, and under its house rules. */
    public final T in(BoatsState race) {
        return following(scene.in(race, race.rules()));
    }

    /** The position, if it is in a race. */
    public final Option<BoatsState> position() {
        return scene.position();
    }

    /** The seat that throws, or {@link io.github.broadside.dice.Request#NOBODY}. */
    public final int seat() {
        return scene.seat();
    }

    /** The name of the boat or figure that it is thrown for; empty if none. */
    public final String who() {
        return scene.who();
    }

    /** The boat that it is thrown for, if it is in a race and for a boat. A flotilla's is its leader. */
    public final Option<BoatsState.BoatPiece> boat() {
        return boat(who());
    }

    final Option<BoatsState.BoatPiece> boat(String name) {
        return position()
                .flatMap(race -> race.boats(0)
                        .appendAll(race.boats(1))
                        .find(boat -> boat.name().equals(name)));
    }
}
