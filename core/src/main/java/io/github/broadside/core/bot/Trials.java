package io.github.broadside.core.bot;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import java.util.function.Function;

/** The numbered trials of one search. Every candidate is tried on the same ones, so luck cancels out between any two. */
final class Trials<S> {
    /**
     * One guess at the secrets, with its dice.
     *
     * @param state the position to start from
     */
    record Trial<S>(S state, EvenDice.Series series, int number, long choiceSeed) {
        /** The game's dice, from their start. */
        EvenDice luck() {
            return new EvenDice(series, number);
        }

        /** The bots' own dice, from their start. */
        Dice choices() {
            return Dice.seeded(choiceSeed);
        }
    }

    private final Function<Dice, S> imagine;
    private final long secretsSeed;
    private final long choicesSeed;
    private final EvenDice.Series series;
    private final Trial<S> first;
    private int made;

    Trials(Dice dice, Function<Dice, S> imagine) {
        this.imagine = imagine;
        this.secretsSeed = dice.below(Integer.MAX_VALUE);
        this.series = new EvenDice.Series(dice.below(Integer.MAX_VALUE));
        this.choicesSeed = dice.below(Integer.MAX_VALUE);
        this.first = next();
    }

    /** The trial for first opinions. */
    Trial<S> first() {
        return first;
    }

    Trial<S> next() {
        int number = made++;
        S state = imagine.apply(Dice.seeded(DiceStream.derive(secretsSeed, number)));
        return new Trial<>(state, series, number, DiceStream.derive(choicesSeed, number));
    }
}
