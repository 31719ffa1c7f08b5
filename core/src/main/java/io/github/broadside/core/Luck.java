package io.github.broadside.core;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.dice.RealDice;
import io.github.broadside.dice.StreamDice;

/** Where a match's rolls come from. */
sealed interface Luck {
    static Luck of(Dice dice) {
        if (dice instanceof StreamDice streamed) {
            return new Streamed(streamed.stream());
        }
        return dice instanceof RealDice real ? new Real(real) : new Borrowed(dice);
    }

    /** Dice to roll now. After rolling, {@link #of} gives the luck that is left. */
    Dice dice();

    /** A position in a seeded or keyed stream. */
    record Streamed(DiceStream stream) implements Luck {
        @Override
        public Dice dice() {
            return stream.dice();
        }
    }

    /** The players throw. */
    record Real(RealDice dice) implements Luck {}

    /** The caller's own generator or script, which moves on whichever fork of the match rolls it. */
    record Borrowed(Dice dice) implements Luck {}
}
