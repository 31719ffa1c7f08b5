package io.github.broadside.musket;

import static io.github.broadside.core.table.Point.at;

import io.github.broadside.core.Match;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.GivenDice;
import java.util.function.UnaryOperator;

/** Small positions for the tests. Red is seat 0 and has the first turn. */
final class Positions {
    private Positions() {}

    static MusketSetup table(UnaryOperator<Force> red, UnaryOperator<Force> blue) {
        return Musket.game()
                .rules(MusketRules::withAnyForceSize)
                .side("Red", red)
                .side("Blue", blue)
                .firstTurn(0);
    }

    /** Ned and Tom, each with a friend in a far corner, so that one action ends neither the turn nor the game. */
    static MusketSetup nedAndTom(Point ned, Point tom) {
        return table(
                red -> red.foot("Ned", ned).foot("Rob", at(2, 88)),
                blue -> blue.foot("Tom", tom).foot("Sid", at(118, 88)));
    }

    /** Plays an action on exactly these faces. */
    static Match<MusketState, MusketAction> play(
            Match<MusketState, MusketAction> match, MusketAction action, int... faces) {
        GivenDice dice = Dice.given(faces);
        Match<MusketState, MusketAction> next = match.withDice(dice).then(action);
        dice.requireSpent();
        return next;
    }

    static Match<MusketState, MusketAction> start(MusketSetup setup) {
        return setup.start(Dice.given());
    }

    static Refusal refusal(MusketSetup setup, MusketAction action) {
        return start(setup).play(action).getLeft();
    }
}
