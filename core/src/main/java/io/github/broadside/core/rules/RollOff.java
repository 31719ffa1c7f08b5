package io.github.broadside.core.rules;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Seq;

/** Two seats each throw a D6, and throw again on a tie. */
public final class RollOff {
    private RollOff() {}

    /** The seat that throws higher, of two with these names. */
    public static int winner(String purpose, Seq<String> seats, Dice dice) {
        Roll<Integer> first = Roll.d6(purpose).by(0, seats.get(0));
        Roll<Integer> second = Roll.d6(purpose).by(1, seats.get(1));
        return dice.repeatUntil(() -> Integer.signum(dice.roll(first) - dice.roll(second)), lead -> lead != 0) > 0
                ? 0
                : 1;
    }
}
