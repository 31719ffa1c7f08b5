package io.github.broadside.boats;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.vavr.control.Option;

/** One boat being set up. Left as it is, it is stowed on its ship, sound and empty. */
public final class BoatPlan {
    static final BoatPlan STOWED = new BoatPlan(Option.none(), Option.none(), Cargo.NONE, Option.none(), false, 0);

    record Afloat(Point at, Angle heading, int figures) {}

    final Option<Integer> capacity;
    final Option<Afloat> afloat;
    final Cargo cargo;
    final Option<End> gun;
    final boolean captain;
    final int damage;

    private BoatPlan(
            Option<Integer> capacity,
            Option<Afloat> afloat,
            Cargo cargo,
            Option<End> gun,
            boolean captain,
            int damage) {
        this.capacity = capacity;
        this.afloat = afloat;
        this.cargo = cargo;
        this.gun = gun;
        this.captain = captain;
        this.damage = damage;
    }

    /** With room for so many figures, instead of two for each inch. */
    public BoatPlan capacity(int figures) {
        return new BoatPlan(Option.some(Force.count(figures, "places")), afloat, cargo, gun, captain, damage);
    }

    /** On the water from the start, with so many figures in it besides the ship's crew. */
    public BoatPlan afloat(Point at, Angle heading, int figures) {
        var place = new Afloat(at, heading, Force.count(figures, "figures"));
        return new BoatPlan(capacity, Option.some(place), cargo, gun, captain, damage);
    }

    /** With more cargo in it. */
    public BoatPlan carrying(Cargo more) {
        return new BoatPlan(capacity, afloat, cargo.plus(more), gun, captain, damage);
    }

    /** With a light cannon at one end. */
    public BoatPlan gun(End end) {
        return new BoatPlan(capacity, afloat, cargo, Option.some(end), captain, damage);
    }

    /** As the Captain's boat: a flotilla that it is in never squabbles. */
    public BoatPlan captain() {
        return new BoatPlan(capacity, afloat, cargo, gun, true, damage);
    }

    /** With so many strength points lost already. */
    public BoatPlan damaged(int points) {
        return new BoatPlan(capacity, afloat, cargo, gun, captain, Force.count(points, "strength points"));
    }
}
