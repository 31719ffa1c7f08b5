package io.github.broadside.boats.bot;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;

/** Where a boat is going, and what it wants there. */
interface Goal {
    /** The place for its centre to make for. */
    Point mark();

    /** Whether a place will do. */
    boolean isReached(Hull hull);

    /** The heading on which to end at a place. */
    Angle lie(Hull hull);

    /** How much worse one place that will do is than the best, in MA. */
    double drawback(Hull hull);

    /** How many hands should be kept from the oars, for the work that there is on arrival. */
    int handsWanted();

    /** Whether every inch counts, so that all courses are weighed, even from a place that will do. */
    default boolean isFine() {
        return false;
    }

    /** Whether the right heading makes almost any place do. */
    default boolean isAMatterOfHeading() {
        return isFine();
    }
}
