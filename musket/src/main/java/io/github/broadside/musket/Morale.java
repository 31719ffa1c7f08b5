package io.github.broadside.musket;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** A morale test: a D6 times the figures in play, against a D6 times the casualties. See {@link Musket#morale}. */
public final class Morale implements Resolver<MoraleResult> {
    private final int inPlay;
    private final int casualties;
    private final int seat;
    private final String side;

    Morale(int inPlay, int casualties, int seat, String side) {
        if (inPlay < 0 || casualties < 0) {
            throw new IllegalArgumentException(
                    "Figures cannot be negative: " + inPlay + " in play, " + casualties + " casualties");
        }
        this.inPlay = inPlay;
        this.casualties = casualties;
        this.seat = seat;
        this.side = side;
    }

    /** Says whose rolls these are. */
    public Morale by(int sidesSeat, String name) {
        return new Morale(inPlay, casualties, sidesSeat, name);
    }

    @Override
    public MoraleResult roll(Dice dice) {
        if (inPlay == 0) {
            return MoraleResult.BREAKS;
        }
        long courage = (long) inPlay
                * dice.roll(Roll.d6("morale, times the figures in play").by(seat, side));
        Roll<Integer> dread = Roll.d6("morale, times the casualties").by(seat, side);
        boolean breaks = dice.roll(dread.map(face -> (long) casualties * face > courage));
        return breaks ? MoraleResult.BREAKS : MoraleResult.HOLDS;
    }
}
