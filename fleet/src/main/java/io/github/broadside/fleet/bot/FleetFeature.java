package io.github.broadside.fleet.bot;

import io.github.broadside.core.playbook.Weight;

/** What the evaluation looks at. Each is a side's figure less the enemy's, once the fire that is certain has done its average. */
enum FleetFeature implements Weight {
    /** Masts, over the root of all those left, because luck grows as that does. */
    MASTS(1, 0.5),
    /** Masts, as a share of all those left. */
    SHARE_OF_MASTS(0.5, 1),
    /** The masts that ships should take this turn after moves that are still to come, on the scale of the first. */
    STRIKE_THIS_TURN(0.7, 0.5),
    /** Those that they should take next turn, by the chance of the initiative, in the phased sequence. */
    STRIKE_NEXT_TURN(0.7, 0.5),
    /** The same where each side moves and fires in turn. */
    STRIKE_SIDE_BY_SIDE(0.7, 0.5),
    /** The chance of the next initiative. */
    NEXT_INITIATIVE(0.2, 0.5),
    /** Masts, each counted by the turns that its ship can make. */
    HANDINESS(0.05, 0.2),
    /** How far its masts are from their own middle, in moves. */
    SCATTER(-0.2, 0.5),
    /** How far they are from the middle of the table, in moves. */
    CORNERED(-0.1, 0.5),
    /** Being ahead, in the last turns before the round cap. */
    AHEAD_AT_THE_CAP(2, 1);

    private final double guess;
    private final double doubt;

    FleetFeature(double guess, double doubt) {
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
