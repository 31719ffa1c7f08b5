package io.github.broadside.fleet;

import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.fleet.FleetAction.Fire;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetAction.Share;
import io.github.broadside.fleet.FleetAction.Warp;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** A ship that is about to be given an order. See {@link Fleet#ship}. */
public final class Orders {
    private final String ship;

    Orders(String ship) {
        this.ship = ship;
    }

    /** Stays still for this turn. */
    public Sail hold() {
        return new Sail(ship, Array.empty());
    }

    /** Begins a move by sailing straight ahead. */
    public Sail sail(Length distance) {
        return hold().sail(distance);
    }

    /** Begins a move by turning 45 degrees to the left. */
    public Sail port() {
        return hold().port();
    }

    /** Begins a move by turning 45 degrees to the right. */
    public Sail starboard() {
        return hold().starboard();
    }

    /** Hauls a ship that is boxed in to a new place for its centre, without turning. */
    public Warp warpTo(Point place) {
        return new Warp(ship, place);
    }

    /** Fires every die at one target. */
    public Fire fireAt(String target) {
        return new Fire(ship, Array.of(new Share(target, Option.none())));
    }

    /** Begins to split fire: {@code fire(2, "Gull").and(1, "Tern")}. */
    public Fire fire(int dice, String target) {
        return new Fire(ship, Array.empty()).and(dice, target);
    }
}
