package io.github.broadside.skirmish.combat;

import io.github.broadside.core.rules.Scene;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.SkirmishState;
import io.vavr.control.Option;

/**
 * What every resolver of a pirate's fortunes has round it: the house rules and, in a game, the position.
 *
 * @param <T> the resolver's own class
 */
public abstract sealed class Deed<T> permits Ball, Bout, Grape, Pace, Shot, Strain {
    final Scene<SkirmishRules, SkirmishState> scene;

    Deed(Scene<SkirmishRules, SkirmishState> scene) {
        this.scene = scene;
    }

    /** The same resolver in another scene. */
    abstract T with(Scene<SkirmishRules, SkirmishState> other);

    /** The same resolver in another scene, with the options of that scene's rules. */
    T following(Scene<SkirmishRules, SkirmishState> other) {
        return with(other);
    }

    /** Under these house rules. */
    public final T under(SkirmishRules rules) {
        return following(scene.under(rules));
    }

    /** In a game's position, and under its house rules. */
    public final T in(SkirmishState state) {
        return following(scene.in(state, state.rules()));
    }

    /** The position as a spectator sees it, if it is in a game. So no rule can betray a secret. */
    public final Option<SkirmishState> position() {
        return scene.position().map(Skirmish.GAME::publicView);
    }

    /** The seat that throws, or {@link io.github.broadside.core.Game#NOBODY}. */
    public final int seat() {
        return scene.seat();
    }

    /** The name of him who shoots, attacks or moves; empty if none. */
    public final String who() {
        return scene.who();
    }

    /** The name of him who is shot at or attacked; empty if none. */
    public final String whom() {
        return scene.whom();
    }

    /** He who shoots, attacks or moves, if it is in a game. A party's is its first. */
    public final Option<Figure> figure() {
        return scene.position().flatMap(state -> state.findFigure(who()));
    }

    /** He who is shot at or attacked, if it is in a game. */
    public final Option<Figure> target() {
        return scene.position().flatMap(state -> state.findFigure(whom()));
    }
}
