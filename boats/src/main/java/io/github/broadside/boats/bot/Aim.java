package io.github.broadside.boats.bot;

import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.gunnery.Firing;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.function.IntPredicate;

/** With a gun bearing on a quarry, and hands left to serve it. A tug must still be able to pull from there. */
record Aim(BoatsPosition race, Craft craft, Craft quarry, Point mark) implements Goal {
    /** Bearings from which to look at a quarry that is masked. */
    private static final double[] ROUND_IT = {0, 30, -30, 60, -60, 90, -90, 135, -135};
    /** Places along the ship's side, in halves of her length from her waist. */
    private static final double[] ALONG = {-1.1, -0.5, 0.1, 0.7};

    private static final double OUT_FROM_HER = 1.2;
    /** Parts of a quarry to lay the gun on, in halves of its length from its middle. */
    private static final double[] PARTS = {0, 0.85, -0.85};

    /** From open water, at about so many inches. */
    static Aim atRange(BoatsPosition race, Craft craft, Craft quarry, double inches) {
        double off = inches + craft.hull().reach() + quarry.hull().reach();
        Angle bearing = quarry.centre().directionTo(craft.centre());
        for (double round : ROUND_IT) {
            var aim = new Aim(race, craft, quarry, quarry.centre().moved(bearing.turned(round), off));
            if (aim.isSound()) {
                return aim;
            }
        }
        return new Aim(race, craft, quarry, quarry.centre().moved(bearing, off / 2));
    }

    /** From the nearest place on the ship's lines that has a clear shot, if there is one. */
    static Option<Aim> fromTheLines(BoatsPosition race, Craft craft, Craft quarry, boolean eitherSide) {
        Hull ship = race.side().hull();
        double abeam = (ship.beam() + craft.hull().beam()) / 2 + OUT_FROM_HER;
        double side = Math.copySign(abeam, Bearings.toPort(ship.centre(), ship.heading(), craft.centre()));
        for (double across : eitherSide ? new double[] {side, -side} : new double[] {side}) {
            Option<Aim> nearest = Array.ofAll(ALONG)
                    .map(along -> Bearings.offset(ship.centre(), ship.heading(), along * ship.reach(), across))
                    .sorted(Comparator.comparingDouble(craft.centre()::distanceTo))
                    .map(place -> new Aim(race, craft, quarry, place))
                    .find(Aim::isSound);
            if (nearest.isDefined()) {
                return nearest;
            }
        }
        return Option.none();
    }

    private boolean isSound() {
        Hull there = craft.boat().hull(mark, lie(craft.hull().at(mark)));
        return isReached(there) && Checks.clearWater(race, craft.name(), there, id -> id == craft.id()) == null;
    }

    @Override
    public boolean isReached(Hull hull) {
        End gun = craft.gun().end();
        boolean aboutTheKeel = Math.abs(Bearings.toPort(hull.centre(), hull.heading(), quarry.centre()))
                <= quarry.hull().reach();
        return aboutTheKeel
                && Firing.checkAim(race, craft, hull, gun, quarry) == null
                && (!craft.isTied() || Berth.holds(race, craft, true, hull));
    }

    /** On the middle of the quarry, or on an end if that is all that shows. */
    @Override
    public Angle lie(Hull hull) {
        Point from = hull.centre();
        Point target = quarry.centre();
        for (double part : PARTS) {
            Point at =
                    quarry.centre().moved(quarry.heading(), part * quarry.hull().reach());
            IntPredicate neither = id -> id == craft.id() || id == quarry.id();
            if (race.vessel(from, from.distanceTo(at), neither, other -> other.crosses(from, at)) == null) {
                target = at;
                break;
            }
        }
        return craft.gun().end() == End.PROW ? from.directionTo(target) : target.directionTo(from);
    }

    @Override
    public double drawback(Hull hull) {
        return hull.centre().distanceTo(mark) / 2;
    }

    @Override
    public int handsWanted() {
        return Math.min(craft.freeHands() - 1, Gunlaying.gunners(craft));
    }

    @Override
    public boolean isAMatterOfHeading() {
        return true;
    }
}
