package io.github.broadside.boats.bot;

import io.github.broadside.core.playbook.Weight;

/** The numbers that the coxswain's judgement rests on. */
public enum BoatsHabit implements Weight {
    /** How many turns early a spare boat sets out to block the rival's ship. */
    BLOCKING_EARLY(0.5, 0.5),
    /** The inches of water that it leaves under her bow. */
    BLOCKING_GAP(1, 0.4),
    /** What an inch away from that station costs it, in inches of her headway. */
    OFF_STATION(0.2, 0.1),
    /** How far a ship reckons on the boats in her way staying there, from 0 to 1. */
    FOUL_BOW(0.5, 0.2),
    /** The inches that a ship is charged for a heading that leads to the land or the edge. */
    TURNING_AWAY(5, 2),
    /** The inches that a ship must gain by a move, or else her tugs use their guns. */
    WORTH_A_PULL(2.5, 1),
    /** The share of its range at which a gunboat lies from its quarry. */
    CLOSING(0.5, 0.15),
    /** The strength points that each inch to a quarry counts for. */
    FAR_QUARRY(0.5, 0.25),
    /** The strength points taken off a quarry for each of its guns. */
    ARMED_QUARRY(3, 3),
    /** The strength points taken off a quarry for each load in it. */
    LADEN_QUARRY(0.3, 0.3);

    private final double guess;
    private final double doubt;

    BoatsHabit(double guess, double doubt) {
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
