package io.github.broadside.musket.bot;

import io.github.broadside.core.playbook.Weight;

/** The numbers behind the heuristic. Attacks are counted in enemies killed, and places in centimetres of advance. */
public enum MusketHabit implements Weight {
    /** What a figure loses of its worth by being down. */
    DOWN(0.27, 0.08),
    /** By how much a charge must be better than firing or reloading. */
    CHARGE(0.05, 0.07),
    /** How near it comes to loaded muskets. Any nearer, and their first volley would be worth having. */
    RANGE_TO_LOADED(89, 0.5),
    /** How near it comes to muskets that it has caught empty. */
    RANGE_TO_EMPTY(45, 5),
    /** They are caught empty if its share of ready figures is greater than theirs by this much. */
    CAUGHT_EMPTY(0.6, 0.02),
    /** The cost of each centimetre that a figure stands out in front, where it draws all the fire. */
    OUT_IN_FRONT(1, 0.3),
    /** The cost of each centimetre by which the mark is further off than the nearest enemy. */
    OFF_THE_MARK(0.7, 0.15),
    /** The worth of a place in cover, at whatever range. */
    COVER(40, 10),
    /** The cost of each centimetre of the walk there, so that each takes the nearest place and leaves the others free. */
    A_PACE(0.4, 0.1),
    /** The least that a move must gain, for a figure that has a shot. */
    WORTH_MOVING(5.5, 1),
    /** What it must gain besides, times the square of the shot's worth: good shots leave few turns to repay a move. */
    SHOT_FORGONE(150, 70);

    private final double guess;
    private final double doubt;

    MusketHabit(double guess, double doubt) {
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
