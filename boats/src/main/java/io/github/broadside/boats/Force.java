package io.github.broadside.boats;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Unit;
import io.vavr.collection.Vector;
import java.util.function.UnaryOperator;

/** One side being set up: a ship, the figures on board, and boats. */
public final class Force {
    static final Force NONE = new Force(Vector.empty(), new Aboard(0, Cargo.NONE, Way.ANCHORED, false), Vector.empty());

    private static final Length USUAL_SHIP = Length.inches(10);
    private static final double BEAM_PER_INCH = 0.3;
    static final int MOST = 1_000_000;

    record Vessel(String name, Hull hull) {}

    record Aboard(int hands, Cargo hold, Way way, boolean sails) {}

    record Launch(String name, Length length, BoatPlan plan) {}

    final Vector<Vessel> ships;
    final Aboard aboard;
    final Vector<Launch> boats;

    private Force(Vector<Vessel> ships, Aboard aboard, Vector<Launch> boats) {
        this.ships = ships;
        this.aboard = aboard;
        this.boats = boats;
    }

    /** With a ship 10 inches long. Unless told otherwise, she is at anchor and has no sails. */
    public Force ship(String name, Point at, Angle heading) {
        return ship(name, USUAL_SHIP, at, heading);
    }

    /** With a ship of another length. */
    public Force ship(String name, Length length, Point at, Angle heading) {
        double inches = length.in(Unit.INCHES);
        var vessel = new Vessel(name, Shape.hull(at, heading, inches, inches * BEAM_PER_INCH));
        return new Force(ships.append(vessel), aboard, boats);
    }

    /** With so many figures on board the ship. */
    public Force hands(int figures) {
        return with(new Aboard(count(figures, "figures"), aboard.hold, aboard.way, aboard.sails));
    }

    /** With more cargo in the ship's hold. */
    public Force hold(Cargo cargo) {
        return with(new Aboard(aboard.hands, aboard.hold.plus(cargo), aboard.way, aboard.sails));
    }

    /** With the ship under way, hove to or anchored. */
    public Force way(Way way) {
        return with(new Aboard(aboard.hands, aboard.hold, way, aboard.sails));
    }

    /** With sails on the ship, so that boats can tow her only in a calm. Nobody sails in this race. */
    public Force withSails() {
        return with(new Aboard(aboard.hands, aboard.hold, aboard.way, true));
    }

    /** With one more boat, stowed and empty. */
    public Force boat(String name, Length length) {
        return boat(name, length, plan -> plan);
    }

    /** With one more boat. */
    public Force boat(String name, Length length, UnaryOperator<BoatPlan> plan) {
        return new Force(ships, aboard, boats.append(new Launch(name, length, plan.apply(BoatPlan.STOWED))));
    }

    private Force with(Aboard other) {
        return new Force(ships, other, boats);
    }

    static int count(int count, String things) {
        if (count < 0 || count > MOST) {
            throw new IllegalArgumentException("The number of " + things + " must be 0 to " + MOST + ", not " + count);
        }
        return count;
    }
}
