package io.github.broadside.fleet.bot;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.Vessel;

/** A ship in plain numbers, for judging by eye. It may be somewhere that the ship has not sailed to. */
record Sketch(Rig rig, double x, double y, double dx, double dy) {
    /** By turns: how far a ship can come round in a move. */
    private static final Angle[] HELMS = Angle.compass().take(5).toJavaArray(Angle[]::new);

    /**
     * What is the same wherever the ship goes.
     *
     * @param keel from the centre to either end of the straight part of the hull
     * @param side from the keel to the ship's side
     */
    record Rig(Vessel vessel, double keel, double side, int move, int turns, int dice, int reach, int masts) {
        /** From the centre to the bow. */
        double berth() {
            return keel + side;
        }
    }

    static Sketch of(Vessel ship, FleetRules rules) {
        Hull hull = ship.hull();
        var rig = new Rig(
                ship,
                (hull.length() - hull.beam()) / 2,
                hull.beam() / 2,
                Allowance.inches(ship, rules),
                Allowance.turns(ship, rules),
                Allowance.dice(ship, rules),
                rules.range(ship),
                ship.masts());
        return at(hull, rig);
    }

    static Sketch at(Hull hull, Rig rig) {
        return new Sketch(
                rig,
                hull.centre().x(),
                hull.centre().y(),
                hull.heading().dx(),
                hull.heading().dy());
    }

    Vessel vessel() {
        return rig.vessel;
    }

    double distanceTo(double east, double north) {
        return Math.sqrt((east - x) * (east - x) + (north - y) * (north - y));
    }

    /** Whether the gap to another may be within a distance. */
    boolean isWithin(double distance, Sketch other) {
        double most = distance + rig.berth() + other.rig.berth() + Tolerance.EPSILON;
        return (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y) <= most * most;
    }

    /** The share of a move that its helm lets it make good in a direction, from -1 to 1. */
    double madeGood(double east, double north) {
        Angle helm = HELMS[Math.min(rig.turns, HELMS.length - 1)];
        double ahead = dx * east + dy * north;
        return ahead >= helm.dx() ? 1 : ahead * helm.dx() + Math.abs(dx * north - dy * east) * helm.dy();
    }

    /** The masts that it should take at a range that is only a guess. */
    double toll(double range) {
        return rig.dice * AverageDamage.chance(range, rig.reach);
    }

    static double within(double least, double value, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
