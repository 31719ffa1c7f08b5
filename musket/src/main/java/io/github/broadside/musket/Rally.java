package io.github.broadside.musket;

import io.github.broadside.core.Game;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;

/** An attempt to stand after a near miss: a D6 of 4 or more. Start from {@link Musket#rally()}. */
public final class Rally implements Resolver<RallyResult> {
    static final Rally ANYONE =
            new Rally(new StandIn("", Game.NOBODY, Troop.FOOT, true), Scene.of(MusketRules.standard()));

    private final Figure figure;
    private final Scene<MusketRules, MusketState> scene;

    private Rally(Figure figure, Scene<MusketRules, MusketState> scene) {
        this.figure = figure;
        this.scene = scene;
    }

    /** Says whose roll this is. */
    public Rally by(int figuresSeat, String name) {
        return by(new StandIn(name, figuresSeat, Troop.FOOT, true));
    }

    /** By a figure of a game. */
    public Rally by(Figure lying) {
        return new Rally(lying, scene);
    }

    /** Under these house rules. */
    public Rally under(MusketRules rules) {
        return new Rally(figure, scene.under(rules));
    }

    /** In a game's position, and under its house rules. */
    public Rally in(MusketState state) {
        return new Rally(figure, scene.in(state, state.rules()));
    }

    /** The position, if the attempt is in a game. */
    public Option<MusketState> position() {
        return scene.position();
    }

    /** Who tries to stand. */
    public Figure figure() {
        return figure;
    }

    @Override
    public RallyResult roll(Dice dice) {
        return MusketParts.RALLY.resolve(scene.rules(), this, dice, Rally::attempt);
    }

    private RallyResult attempt(Dice dice) {
        boolean stands =
                dice.roll(Roll.d6("rally").by(figure.seat(), figure.name()).atLeast(4));
        return stands ? RallyResult.STANDS : RallyResult.STAYS_DOWN;
    }
}
