package io.github.broadside.boats;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;

/** The commonest orders to one boat. Start from {@link Boats#boat}; {@link BoatsAction} has them all. */
public final class Orders {
    private final String boat;

    Orders(String boat) {
        this.boat = boat;
    }

    /** Lower it to a place alongside, with so many figures in it. */
    public BoatsAction lower(Point at, Angle heading, int figures) {
        return new BoatsAction.Lower(boat, at, heading, figures);
    }

    /** Launch and fill it at once. */
    public BoatsAction abandonShip(Point at, Angle heading, int figures) {
        return new BoatsAction.AbandonShip(boat, at, heading, figures);
    }

    /** Take it on board. */
    public BoatsAction hoist() {
        return new BoatsAction.Hoist(boat);
    }

    /** Row it along a course. */
    public BoatsAction row(Course course) {
        return new BoatsAction.Row(boat, course);
    }

    /** Fire its light cannon at a boat. */
    public BoatsAction fireAt(String target) {
        return new BoatsAction.Fire(boat, target);
    }

    /** Pass cargo into it from a heap, along a chain of figures. */
    public BoatsAction chainAboard(Point heap, Cargo cargo) {
        return new BoatsAction.ChainAboard(boat, heap, cargo, End.PROW);
    }

    /** Set so many stevedores to shifting cargo from it into the ship. */
    public BoatsAction unload(Cargo cargo, int stevedores) {
        return new BoatsAction.Unload(boat, cargo, stevedores);
    }

    /** Fix its lines to the ship. */
    public BoatsAction fixLines() {
        return new BoatsAction.FixLines(boat);
    }

    /** Let its lines go. */
    public BoatsAction castOff() {
        return new BoatsAction.CastOff(boat);
    }
}
