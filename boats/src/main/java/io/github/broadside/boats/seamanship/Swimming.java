package io.github.broadside.boats.seamanship;

import io.github.broadside.boats.BoatsParts;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;

/** One figure's turn in the water. */
public final class Swimming extends Venture<Swimming> implements Resolver<Swimming.Outcome> {
    /** How the turn ends. */
    public enum Outcome {
        /** The figure swims on. */
        AFLOAT,
        /** The figure is lost. */
        DROWNED
    }

    private final int drownsOn;

    private Swimming(int drownsOn, Scene<BoatsRules, BoatsState> scene) {
        super(scene);
        this.drownsOn = drownsOn;
    }

    /** A turn in which the figure drowns on a D6 of 1. */
    public static Swimming turn() {
        return new Swimming(1, Scene.of(BoatsRules.standard()));
    }

    /** With another highest score that drowns. */
    public Swimming drowningOn(int score) {
        return new Swimming(Counts.requireScore(score, "drowns"), scene);
    }

    /** Says which seat throws, and for which figure. */
    public Swimming by(int thrower, String figure) {
        return with(scene.by(thrower, figure));
    }

    @Override
    Swimming with(Scene<BoatsRules, BoatsState> other) {
        return new Swimming(drownsOn, other);
    }

    @Override
    Swimming following(Scene<BoatsRules, BoatsState> other) {
        return with(other).drowningOn(other.rules().drownOn());
    }

    /** The figure that swims, if it is in a race. */
    public Option<BoatsState.FigurePiece> swimmer() {
        return position()
                .flatMap(race -> race.figures(0)
                        .appendAll(race.figures(1))
                        .find(figure -> figure.name().equals(who())));
    }

    @Override
    public Outcome roll(Dice dice) {
        return BoatsParts.SWIM.resolve(scene.rules(), this, dice, Swimming::swim);
    }

    private Outcome swim(Dice dice) {
        boolean afloat = dice.roll(Roll.d6("to stay afloat").by(seat(), who()).atLeast(drownsOn + 1));
        return afloat ? Outcome.AFLOAT : Outcome.DROWNED;
    }
}
