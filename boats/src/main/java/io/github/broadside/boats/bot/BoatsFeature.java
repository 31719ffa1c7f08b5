package io.github.broadside.boats.bot;

import io.github.broadside.core.playbook.Weight;

/** What the evaluation counts. Each is the seat's own less the rival's. */
public enum BoatsFeature implements Weight {
    /** The turns by which it should be home first, if neither side is hindered. */
    LEAD(0.4, 0.3),
    /** That lead again, by how near the finish is. */
    LATE_LEAD(0.8, 0.6),
    /** The lead once each side has allowed for sinking or rounding the boats in its way. */
    HINDERED_LEAD(0.3, 0.3),
    /** The turns that it would take the rival's ship to go round its boats. */
    IN_THE_WAY(0.3, 0.3),
    /** The same, when she moves before they do. */
    IN_THE_WAY_NOW(0.2, 0.3),
    /** Its guns that bear on a boat in its ship's way. */
    GUNS_LAID(0.1, 0.2),
    /** Its guns in boats that are afloat. */
    GUNS(0.15, 0.05),
    /** The damage that its tugs have taken, in tens. */
    TUGS_DAMAGED(-0.2, 0.3),
    /** The share of the salvage in its hold. */
    SALVAGE(0.6, 0.4),
    /** The same, where the salvage is likely to decide. */
    DECIDING_SALVAGE(2, 1),
    /** Whether it could still get home. */
    COULD_FINISH(1.5, 0.1);

    private final double guess;
    private final double doubt;

    BoatsFeature(double guess, double doubt) {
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
