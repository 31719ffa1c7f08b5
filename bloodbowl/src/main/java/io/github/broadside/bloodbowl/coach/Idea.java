package io.github.broadside.bloodbowl.coach;

import io.github.broadside.bloodbowl.BloodBowlAction;

/** Something to do, with what it is worth and the chance that it goes wrong. Knocking an opponent down is worth 1. */
record Idea(BloodBowlAction action, double worth, double risk) {
    /** Worse than anything. */
    static final Idea NONE = new Idea(new BloodBowlAction.EndAction(), Double.NEGATIVE_INFINITY, 1);

    /** The better of the two; this one if they are equal. */
    Idea or(Idea other) {
        return other.worth > worth ? other : this;
    }
}
