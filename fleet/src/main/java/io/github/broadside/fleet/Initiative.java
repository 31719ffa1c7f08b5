package io.github.broadside.fleet;

import io.github.broadside.core.Game;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;

/** A D6 for each side. The result is the side that wins the initiative: 0 or 1. */
public final class Initiative implements Resolver<Integer> {
    static final Initiative FIRST_TURN = new Initiative(Option.none(), Roll.d6("initiative"), Roll.d6("initiative"))
            .thrownBy(Game.NOBODY, "side 0", Game.NOBODY, "side 1");

    private final Option<Integer> lastLoser;
    private final Roll<Integer> first;
    private final Roll<Integer> second;

    private Initiative(Option<Integer> lastLoser, Roll<Integer> first, Roll<Integer> second) {
        this.lastLoser = lastLoser;
        this.first = first;
        this.second = second;
    }

    /** On a later turn, when a tie goes to the side that lost last time. */
    public Initiative lastLostBy(int side) {
        if (side != 0 && side != 1) {
            throw new IllegalArgumentException("The sides are 0 and 1, not " + side);
        }
        return new Initiative(Option.some(side), first, second);
    }

    /** Says who throws for each side, for the rolls' events and for real dice. */
    public Initiative thrownBy(int firstSeat, String firstSide, int secondSeat, String secondSide) {
        return new Initiative(lastLoser, first.by(firstSeat, firstSide), second.by(secondSeat, secondSide));
    }

    @Override
    public Integer roll(Dice dice) {
        // On the first turn nobody has lost yet, so a tie is rolled again.
        return dice.repeatUntil(() -> rollOnce(dice), Option::isDefined).get();
    }

    private Option<Integer> rollOnce(Dice dice) {
        int lead = dice.roll(first) - dice.roll(second);
        if (lead == 0) {
            return lastLoser;
        }
        return Option.some(lead > 0 ? 0 : 1);
    }
}
