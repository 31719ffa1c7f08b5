package io.github.broadside.fleet.bot;

import io.github.broadside.core.playbook.Weight;

/** What the heuristic's judgement rests on. Worth is counted in the enemy's masts. */
enum FleetHabit implements Weight {
    /** An inch gained toward the enemy. */
    AN_INCH(0.075, 0.02),
    /** The same for a ship that is alone, with no friend near. */
    AN_INCH_ALONE(0.065, 0.012),
    /** Being able to go that way next turn. */
    HEADING(0.28, 0.1),
    /** Staying where it is, which must be worse than a way out of a corner. */
    IDLE(0.06, 0.04),
    /** An inch further from the middle of its friends, against one toward the enemy. It keeps ships out of each other's way. */
    SPREAD(0.15, 0.1),
    /** For a ship that is alone, an inch nearer to the middle of the table, against one toward the enemy. */
    OPEN_WATER(0.45, 0.1),
    /** Ending too near to land or the edge to swing freely. */
    CRAMPED(0.3, 0.15),
    /** The same for a ship that is alone. */
    CRAMPED_ALONE(1, 0.25),
    /** How much more it minds its losses for being ahead in masts. */
    CARE_WHEN_AHEAD(0.4, 0.25),
    /** What a target's mast is worth besides, if it was about to fire back. */
    SILENCING(0.7, 0.25),

    /** In a phased turn: how far an enemy will run, against how far it seems able to. */
    ENEMYS_FLIGHT(0.6, 0.12),
    /** How much less, if it has no room to swing. */
    TRAPPED(0.2, 0.15),
    /** A mast that it would take if the enemy did not run. */
    PRESSURE(0.9, 0.2),
    /** Lying right against its target. */
    CONTACT(0.35, 0.2),
    /** A mast of its own that it could lose after it has fired. */
    LOSS_FIRING_FIRST(0.09, 0.1),
    /** One that it will lose before it fires. */
    LOSS_FIRING_LAST(0.75, 0.2),
    /** The same for a ship that is alone. */
    LOSS_ALONE(1.8, 0.3),
    /** How much of its own fire goes with such masts. */
    DISARMING(1.33, 0.2),
    /** How much of an enemy's fire at a friend is counted as spent. */
    DISTRACTION(0.76, 0.15),
    /** A mast that a ship which is alone could take next turn. */
    PROSPECT(1.05, 0.2),
    /** One that it could lose next turn. */
    DANGER(0.55, 0.2),
    /** How far it could run then, against how far it seems able to. */
    OWN_FLIGHT(1.2, 0.1),

    /** Under simultaneous fire: a mast of its own that it will lose. */
    LOSS_FIRING_TOGETHER(0.9, 0.1),
    /** One that it will lose if the enemy, who moves next, closes in. */
    LOSS_TO_A_CHARGE(0.85, 0.15),
    /** How much more it minds both in the first turns. */
    HANGING_BACK(0.5, 0.15),
    /** How far friends would share the fire of an enemy who closes in. */
    SUPPORT_AGAINST_A_CHARGE(0.35, 0.15),
    /** How much of an enemy's fire at a friend is counted as spent. */
    DISTRACTION_TOGETHER(1, 0.1),
    /** In single combat, closing with a weaker ship, and keeping off from any other. */
    CLOSE_QUARTERS(1, 0.2),

    /** Where each side moves and fires in turn: a mast of its own that it will lose to the enemy's answer. */
    LOSS_SIDE_BY_SIDE(0.9, 0.12),
    /** One that it could lose next turn. */
    DANGER_SIDE_BY_SIDE(0.45, 0.12),
    /** One that it could lose to an enemy who moves twice running. */
    WARINESS(0.85, 0.15),
    /** How far friends would share that fire. */
    SUPPORT_SIDE_BY_SIDE(0.5, 0.12),
    /** A mast that it could take next turn. */
    PROSPECT_SIDE_BY_SIDE(0.7, 0.12);

    private final double guess;
    private final double doubt;

    FleetHabit(double guess, double doubt) {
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
