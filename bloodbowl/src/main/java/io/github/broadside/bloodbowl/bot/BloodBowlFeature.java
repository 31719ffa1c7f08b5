package io.github.broadside.bloodbowl.bot;

import io.github.broadside.core.playbook.Weight;

/**
 * What the evaluation looks at. Each is the crew's own less its opponents', and counts for more as the match runs out. The
 * mover is the crew whose turn it is, and a prospect is a rough chance of scoring in this half.
 */
enum BloodBowlFeature implements Weight {
    /** Touchdowns. */
    LEAD(1.4, 0.5),
    /** Receiving the kick that will start the second half. */
    SECOND_HALF(0.4, 0.3),
    /** Between drives, the receivers' prospect. */
    RECEIVING(0.8, 0.5),
    /** Being the mover. */
    TEMPO(0, 0.2),

    /** The mover's prospect with the ball in hand. */
    HOLDING(1.2, 0.5),
    /** What his best run or pass would add to that. */
    CARRY(1, 0.5),
    /** His carrier's being in reach of the end zone. */
    IN_RANGE(0.1, 0.3),
    /** The ball's worth, if his carrier is marked. */
    HARRIED(-0.2, 0.4),

    /** The other crew's prospect with the ball in hand. */
    WAITING(1.2, 0.5),
    /** Its carrier's being in reach of the end zone, with nobody who could get to him. */
    RUNAWAY(0.3, 0.4),
    /** What the mover's best block or blitz at that carrier is worth. */
    SACK(1, 0.5),
    /** The ball's worth, for each player more who could get to his side. */
    SWARM(0.1, 0.3),

    /** The holders' prospect, for each opponent in their carrier's way. */
    WALL(-0.04, 0.1),
    /** The same, for each player more that they have near the ball. */
    ESCORT(0.03, 0.1),
    /** The same, for their carrier's being near the edge. */
    CORNERED(-0.1, 0.3),
    /** Late in a half, their receivers in reach of the end zone. */
    OUTLETS(0.1, 0.2),
    /** The prospect that their opponents would have if they took the ball where it is. */
    COUNTER(-0.2, 0.4),
    /** The prospect that their opponents would have from the kick-off after a touchdown. */
    REPLY(-0.6, 0.5),

    /** What the mover's best attempt at a loose ball is worth. */
    FETCH(0.8, 0.5),
    /** The prospect from where it lies, for a crew that is near it. */
    LOOSE_BALL(0.7, 0.5),
    /** Tackle zones on it. */
    MINDERS(0.05, 0.1),

    /** Players in this drive, by their worth. */
    IN_PLAY(0.1, 0.1),
    /** Players for the drives to come. */
    IN_HAND(0.1, 0.1),
    /** Those who are prone. */
    PRONE(-0.03, 0.05),
    /** Those who are stunned or swimming. */
    STUNNED(-0.06, 0.05),
    /** What the mover's blocks are worth. */
    BLOCKS(0.03, 0.05),
    /** Players whom nobody marks. */
    FREE(0.01, 0.05),
    /** Players near the ball. */
    NEAR(0.02, 0.05),
    /** Players on the edge whom the mover could push off it. */
    BRINK(-0.03, 0.05),
    /** Team re-rolls that there is time to use. */
    RE_ROLLS(0.08, 0.1),
    /** Shots and spells in hand. */
    SHOTS(0.2, 0.1);

    private final double guess;
    private final double doubt;

    BloodBowlFeature(double guess, double doubt) {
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
