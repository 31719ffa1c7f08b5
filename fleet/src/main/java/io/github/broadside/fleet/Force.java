package io.github.broadside.fleet;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.text.Names;
import io.github.broadside.fleet.scenarios.Muster;
import io.vavr.collection.Vector;

/** The ships of one side, as they are set out. They are one squadron, named after the side, unless others are begun. */
public final class Force {
    private final String name;
    private final Vector<Muster> squadrons;

    Force(String name) {
        this(name, Vector.empty());
    }

    private Force(String name, Vector<Muster> squadrons) {
        this.name = name;
        this.squadrons = squadrons;
    }

    /** Begins a squadron, with a seat of its own. The ships that follow are its ships. */
    public Force squadron(String squadronName) {
        return new Force(name, squadrons.append(new Muster(squadronName, Vector.empty())));
    }

    /** Adds a ship of 1 to 5 masts, with its centre at a place in inches. */
    public Force ship(String shipName, int masts, Point at, Angle facing) {
        return with(new Muster.Entry(shipName, masts, at, facing, false));
    }

    /** Adds the squadron's command ship, which is an ordinary one unless the house rule {@code command-ships} is on. */
    public Force commandShip(String shipName, int masts, Point at, Angle facing) {
        return with(new Muster.Entry(shipName, masts, at, facing, true));
    }

    private Force with(Muster.Entry ship) {
        Vector<Muster> all = musters();
        return new Force(name, all.update(all.size() - 1, last -> last.with(ship)));
    }

    /** With only the first ships of the squadron of this name, if it is one of this side's. */
    Force keeping(String squadronName, int ships) {
        return new Force(
                name, musters().map(muster -> Names.same(muster.name(), squadronName) ? muster.first(ships) : muster));
    }

    String name() {
        return name;
    }

    Vector<Muster> musters() {
        return squadrons.isEmpty() ? squadron(name).squadrons : squadrons;
    }
}
