package io.github.broadside.musket;

import io.github.broadside.core.Game;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** An attempt to stand after a near miss: a D6 of 4 or more. Start from {@link Musket#rally()}. */
public final class Rally implements Resolver<RallyResult> {
    static final Rally ANYONE = new Rally(Game.NOBODY, "");

    private final int seat;
    private final String figure;

    private Rally(int seat, String figure) {
        this.seat = seat;
        this.figure = figure;
    }

    /** Says whose roll this is. */
    public Rally by(int figuresSeat, String name) {
        return new Rally(figuresSeat, name);
    }

    @Override
    public RallyResult roll(Dice dice) {
        boolean stands = dice.roll(Roll.d6("rally").by(seat, figure).atLeast(4));
        return stands ? RallyResult.STANDS : RallyResult.STAYS_DOWN;
    }
}
