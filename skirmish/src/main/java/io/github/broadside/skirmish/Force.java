package io.github.broadside.skirmish;

import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.scenario.Scenario.Placed;
import io.vavr.collection.Vector;

/** One side's pirates in an open fight, as they are set up: {@code s -> s.pirate(Pirate.named("Ned"), at(2, 12))}. */
public final class Force {
    static final Force NONE = new Force(Vector.empty());

    final Vector<Placed> pirates;

    private Force(Vector<Placed> pirates) {
        this.pirates = pirates;
    }

    /** Adds a pirate, at a place in inches. */
    public Force pirate(Pirate pirate, Point at) {
        return new Force(pirates.append(new Placed(pirate, at)));
    }
}
