package io.github.broadside.fleet.state;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.fleet.Condition;
import io.github.broadside.fleet.Ship;

/** A ship. Its id is its place in the battle's list. */
public record Vessel(
        int id,
        String name,
        int side,
        int squadron,
        boolean commandShip,
        int startingMasts,
        Condition condition,
        Condition conditionDue,
        Hull hull)
        implements Ship {
    @Override
    public boolean isCommandShip() {
        return commandShip;
    }

    public Point centre() {
        return hull.centre();
    }

    public Vessel at(Hull place) {
        return new Vessel(id, name, side, squadron, commandShip, startingMasts, condition, conditionDue, place);
    }

    Vessel listedAs(int otherId, String otherName) {
        return new Vessel(
                otherId, otherName, side, squadron, commandShip, startingMasts, condition, conditionDue, hull);
    }

    /** With damage that does not count yet. */
    public Vessel dueToBe(Condition due) {
        return new Vessel(id, name, side, squadron, commandShip, startingMasts, condition, due, hull);
    }

    /** With all its damage counted. */
    public Vessel settled() {
        return new Vessel(id, name, side, squadron, commandShip, startingMasts, conditionDue, conditionDue, hull);
    }
}
