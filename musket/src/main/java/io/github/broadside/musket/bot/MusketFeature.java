package io.github.broadside.musket.bot;

import io.github.broadside.core.playbook.Weight;

/** What the evaluation looks at. Each is a side's figure less its enemy's. */
public enum MusketFeature implements Weight {
    /** The losses that it can still expect to bear before it breaks. */
    NERVE(1.7, 0.5),
    /** Its figures that are down. */
    DOWN(-0.2, 0.3),
    /** The chance that it breaks at the end of this turn, for the losses so far. */
    MORALE_TEST(-2, 0.5),
    /** The harm that it should do in the next turns. */
    HARM(1.2, 0.3),
    /** That as a share of both sides' harm, which is what tells in a long duel. */
    FIREPOWER(0.8, 0.3);

    private final double guess;
    private final double doubt;

    MusketFeature(double guess, double doubt) {
        this.guess = guess;
        this.doubt = doubt;
    }

    @Override
    public double guess() {
        return guess;
    }

    @Override
    public double doubt() {
        return doubt;
    }
}
