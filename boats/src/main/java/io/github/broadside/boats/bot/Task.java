package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.table.Point;

/** What one boat is to do, while {@link Duties} shares the work out. */
final class Task {
    enum Duty {
        /** Goes to the beach, for loads or for hands that were left there. */
        FETCH,
        /** Goes to the ship, to unload or to tow. */
        RETURN,
        /** Takes hands to a boat that has none. */
        RESCUE,
        /** Shoots at a boat that is in the ship's way. */
        GUARD,
        /** Is free to hinder the rival. */
        SPARE,
        /** Has nobody to row it. */
        DERELICT
    }

    final Craft craft;
    /** The figures that it has or can soon have. */
    final int crew;

    Duty duty;
    /** Whether it is one of the two that will tow. */
    boolean tug;
    /** The turns until it is on the ship's lines with its errand done. */
    double turns;
    /** Where it fetches from, or whom it rescues. */
    Point place;
    /** The loads that it is to take on. */
    int loads;

    Task(Craft craft, int crew, Point place) {
        this.craft = craft;
        this.crew = crew;
        this.place = place;
        this.duty = crew < craft.boat().minimumCrew() ? Duty.DERELICT : Duty.SPARE;
    }

    boolean isOnAnErrand() {
        return duty == Duty.FETCH || duty == Duty.RETURN || duty == Duty.RESCUE;
    }

    boolean isStowed() {
        return craft.status() == Status.STOWED;
    }
}
