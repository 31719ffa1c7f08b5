package io.github.broadside.boats.bot;

import io.github.broadside.boats.forms.Places;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.gunnery.Firing;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.control.Option;

/** Where the bot sends its boats. */
record Goals(BoatsPosition race, Craft craft) {
    private static final int APPROACHES = 16;
    private static final double OFFING = 14;
    private static final double STANDING_OFF = 0.5;

    /** Standing off, bow in, as near to a heap as there is water for. */
    Steering.Goal landing(Point heap) {
        Hull best = craft.boat().hull(heap, craft.centre().directionTo(heap));
        double least = Double.MAX_VALUE;
        for (int i = 0; i < APPROACHES; i++) {
            Angle inward = Angle.degrees(360.0 * i / APPROACHES);
            Hull out = craft.boat().hull(heap.moved(inward, -OFFING), inward);
            Hull in = out.ahead(Math.max(0, lastWater(out, heap) - STANDING_OFF));
            double cost = in.gapTo(heap) + 0.05 * in.centre().distanceTo(craft.centre());
            if (cost < least && isFree(in)) {
                best = in;
                least = cost;
            }
        }
        double nearEnough =
                Math.max(best.gapTo(heap) + STANDING_OFF, (craft.boat().figures() - 1) * Shore.BASE);
        double reach = Math.min(nearEnough, best.gapTo(heap) + 2);
        return new Steering.Goal(
                best.centre(),
                best.heading(),
                hull -> hull.gapTo(heap) <= reach && race.waters().isByShore(hull));
    }

    /** How far a hull can slide toward a heap before it meets the land that the heap is on. */
    private double lastWater(Hull out, Point heap) {
        return race.waters()
                .land()
                .filter(land -> land.contains(heap))
                .map(land -> out.room(heap, land))
                .min()
                .getOrElse(0.0);
    }

    /** Alongside the ship's forward half, lying so that it can pull. */
    Steering.Goal towingBerth(Option<Craft> otherTug) {
        Hull ship = race.side().hull();
        boolean port = otherTug.filter(Craft::isOnTable)
                .map(other -> isAtTowingBerth(race, other, other.hull())
                        ? offset(other.hull()) < 0
                        : offset(craft.hull()) > offset(other.hull()))
                .getOrElse(offset(craft.hull()) > 0);
        Point berth = Places.berth(ship, craft.boat(), port, true);
        Point across = Places.berth(ship, craft.boat(), !port, true);
        boolean cross = !isFree(craft.boat().hull(berth, ship.heading()))
                && isFree(craft.boat().hull(across, ship.heading()));
        return new Steering.Goal(cross ? across : berth, ship.heading(), hull -> isAtTowingBerth(race, craft, hull));
    }

    static boolean isAtTowingBerth(BoatsPosition race, Craft tug, Hull hull) {
        Ship ship = race.sides().get(tug.seat()).ship();
        if (!ship.isAlongside(hull) || End.nearest(ship.hull(), hull.centre()) != End.PROW) {
            return false;
        }
        Hull pulling = tug.boat().hull(hull.centre(), ship.hull().heading());
        return hull.heading().isWithin(90, ship.hull().heading())
                && ship.hull().isWithin(Towing.LINE, pulling)
                && Checks.clearWater(race, tug.name(), pulling, id -> id == tug.id()) == null;
    }

    /** Anywhere alongside, making for the stern so as to leave the towing berths clear. */
    Steering.Goal astern() {
        Ship ship = race.side().ship();
        Point at =
                ship.hull().stern().moved(ship.hull().heading(), -craft.hull().length() / 2 - STANDING_OFF);
        return new Steering.Goal(at, ship.hull().heading(), ship::isAlongside);
    }

    /** With the gun bearing on a target. */
    Steering.Goal attack(Craft target) {
        Point centre = target.centre();
        Point at = centre.towards(
                craft.centre(), (race.rules().range(craft) + craft.hull().length()) * 0.6);
        Angle heading = craft.gun().end() == End.PROW ? at.directionTo(centre) : centre.directionTo(at);
        return new Steering.Goal(
                at,
                heading,
                hull -> Firing.checkAim(race, craft, hull, craft.gun().end(), target) == null);
    }

    private double offset(Hull hull) {
        Hull ship = race.side().hull();
        double east = hull.centre().x() - ship.centre().x();
        double north = hull.centre().y() - ship.centre().y();
        return north * ship.heading().dx() - east * ship.heading().dy();
    }

    private boolean isFree(Hull hull) {
        return Checks.clearWater(race, craft.name(), hull, id -> id == craft.id()) == null;
    }
}
