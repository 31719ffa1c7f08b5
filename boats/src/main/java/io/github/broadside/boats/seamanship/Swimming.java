package io.github.broadside.boats.seamanship;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Request;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** One figure's turn in the water. */
public final class Swimming implements Resolver<Swimming.Outcome> {
    /** How the turn ends. */
    public enum Outcome {
        /** The figure swims on. */
        AFLOAT,
        /** The figure is lost. */
        DROWNED
    }

    private final int drownsOn;
    private final int seat;
    private final String who;

    private Swimming(int drownsOn, int seat, String who) {
        this.drownsOn = drownsOn;
        this.seat = seat;
        this.who = who;
    }

    /** A turn in which the figure drowns on a D6 of 1. */
    public static Swimming turn() {
        return new Swimming(1, Request.NOBODY, "");
    }

    /** With another highest score that drowns. */
    public Swimming drowningOn(int score) {
        return new Swimming(Counts.requireScore(score, "drowns"), seat, who);
    }

    /** Says which seat throws, and for which figure. */
    public Swimming by(int thrower, String figure) {
        return new Swimming(drownsOn, thrower, figure);
    }

    @Override
    public Outcome roll(Dice dice) {
        boolean afloat = dice.roll(Roll.d6("to stay afloat").by(seat, who).atLeast(drownsOn + 1));
        return afloat ? Outcome.AFLOAT : Outcome.DROWNED;
    }
}
