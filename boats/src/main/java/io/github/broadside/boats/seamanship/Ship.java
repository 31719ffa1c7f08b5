package io.github.broadside.boats.seamanship;

import io.github.broadside.core.table.Shape.Hull;

/** All that the boat rules need to know of a ship. Its hull is in inches. */
public record Ship(Hull hull, Way way, boolean hasSails) {
    /** How near a boat must be to lie alongside, in inches. */
    public static final double ALONGSIDE = 1;

    /** Whether a ship is held still. */
    public enum Way {
        /** Neither hove to nor anchored, so a boat may capsize as it is lowered or hoisted. */
        UNDER_WAY,
        /** Stopped by her sails. */
        HOVE_TO,
        /** Held by her anchor, so she cannot be towed. */
        ANCHORED
    }

    /** This ship elsewhere. */
    public Ship at(Hull place) {
        return new Ship(place, way, hasSails);
    }

    /** This ship under way, hove to or anchored. */
    public Ship with(Way other) {
        return new Ship(hull, other, hasSails);
    }

    /** Whether a boat is near enough to be hoisted, or for figures and cargo to pass between the two. */
    public boolean isAlongside(Hull boat) {
        return hull.isWithin(ALONGSIDE, boat);
    }
}
