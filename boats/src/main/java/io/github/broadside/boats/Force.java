package io.github.broadside.boats;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import java.util.function.UnaryOperator;

/** One side being set up: a ship, the figures on board, and boats. */
public abstract class Force {
    /** Only a set-up makes one. */
    protected Force() {}

    /** With a ship 10 inches long. Unless told otherwise, she is at anchor and has no sails. */
    public abstract Force ship(String name, Point at, Angle heading);

    /** With a ship of another length. */
    public abstract Force ship(String name, Length length, Point at, Angle heading);

    /** With so many figures on board the ship. */
    public abstract Force hands(int figures);

    /** With more cargo in the ship's hold. */
    public abstract Force hold(Cargo cargo);

    /** With the ship under way, hove to or anchored. */
    public abstract Force way(Way way);

    /** With sails on the ship, so that she sails in a wind, and boats can tow her only in a calm. */
    public abstract Force withSails();

    /** With one more boat, stowed and empty. */
    public abstract Force boat(String name, Length length);

    /** With one more boat. */
    public abstract Force boat(String name, Length length, UnaryOperator<BoatPlan> plan);
}
