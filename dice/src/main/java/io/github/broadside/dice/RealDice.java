package io.github.broadside.dice;

import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * Dice on a real table. A match started on them, or an {@link Attempt}, comes back with each roll that it wants. Rolling
 * them directly throws {@link DiceWantedException}.
 */
public final class RealDice implements Dice {
    private final Option<DiceStream> draws;

    private RealDice(Option<DiceStream> draws) {
        this.draws = draws;
    }

    /** Real dice, with cards drawn for the players from this stream. */
    public static RealDice drawingFrom(DiceStream draws) {
        return new RealDice(Option.some(draws));
    }

    /** Real dice and real cards: each draw is wanted too, and is given by name. */
    public static RealDice withRealCards() {
        return new RealDice(Option.none());
    }

    /** The private source of draws, unless the cards are real too. */
    public Option<DiceStream> draws() {
        return draws;
    }

    @Override
    public Faces faces(Roll<?> roll) {
        throw new DiceWantedException(roll);
    }

    @Override
    public int pick(Draw<?> draw) {
        throw new DiceWantedException(draw);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RealDice that && draws.equals(that.draws);
    }

    @Override
    public int hashCode() {
        return draws.hashCode();
    }

    @Override
    public String toString() {
        return "real dice";
    }
}
