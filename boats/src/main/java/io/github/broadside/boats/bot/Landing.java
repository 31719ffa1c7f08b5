package io.github.broadside.boats.bot;

import io.github.broadside.boats.rules.cargo.Chaining;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;

/**
 * Standing off the beach, as near to a place ashore as there is water for, and turned for home.
 *
 * @param inward the way in
 * @param links the figures in a chain from the best of the water
 * @param handsWanted those of them that the boat must find
 */
record Landing(BoatsPosition race, Point place, Point mark, Angle inward, int links, int handsWanted) implements Goal {
    private static final double OFFING = 16;
    /** With a chain this short, no better way in is looked for. */
    private static final double HANDY = 2.5;
    /** Lanes to either side of the way in, in half beams. Two boats abreast can both reach a heap. */
    private static final int[] LANES = {1, -1, 3, -3, 5, -5};

    private static final double LANE_MARGIN = 0.05;

    /** The landing for a boat that is the first, the second and so on to make for a place. */
    static Landing at(BoatsPosition race, Craft craft, Point place, int rank) {
        Angle inward = wayIn(race, place);
        Hull best = inLane(race, craft, place, inward, 0);
        int links = Shore.chainNeeded(best, place);
        // Boats that are side by side keep their sides, so that they do not cross.
        boolean toPort = craft.isOnTable() ? Bearings.toPort(place, inward, craft.centre()) > 0 : rank % 2 == 1;
        for (int lane : LANES) {
            Hull hull = inLane(race, craft, place, inward, toPort ? lane : -lane);
            if (race.waters().isByShore(hull)
                    && Checks.clearWater(race, craft.name(), hull, id -> id == craft.id()) == null) {
                best = hull;
                break;
            }
        }
        int wanted = Math.max(0, links - Chain.idlersNear(race, place).size());
        return new Landing(race, place, best.centre(), inward, links, wanted);
    }

    /** Straight from the ship, unless a point of the compass leads much nearer. */
    private static Angle wayIn(BoatsPosition race, Point place) {
        Angle best = Angle.degrees(
                Math.rint(race.side().hull().centre().directionTo(place).degrees()));
        double least = overLand(race, place, best) - 1;
        if (least + 1 > HANDY) {
            for (Angle inward : Angle.compass()) {
                double inches = overLand(race, place, inward);
                if (inches < least) {
                    best = inward;
                    least = inches;
                }
            }
        }
        return best;
    }

    private static double overLand(BoatsPosition race, Point place, Angle inward) {
        Shape.Circle probe = Shape.circle(place.moved(inward, -OFFING), Helm.STAND_OFF);
        double inches = OFFING - toTheBeach(race, place, probe, inward);
        return race.table().holds(place.moved(inward, -inches - HANDY)) ? inches : OFFING;
    }

    private static Hull inLane(BoatsPosition race, Craft craft, Point place, Angle inward, int lane) {
        Hull hull = craft.boat().hull(place, inward);
        Hull out = hull.at(Bearings.offset(place, inward, -OFFING, lane * (hull.beam() / 2 + LANE_MARGIN)));
        return out.ahead(toTheBeach(race, place, out, inward) - Helm.STAND_OFF);
    }

    /** How far a shape slides before it meets the land that the place is on or by. */
    private static double toTheBeach(BoatsPosition race, Point place, Shape.Mover shape, Angle inward) {
        Shape shallows = Shape.circle(place, Shore.STAND_OFF);
        double room = OFFING;
        for (Shape land : race.waters().land()) {
            room = shallows.touches(land) ? shape.room(inward, room, land) : room;
        }
        return room;
    }

    @Override
    public boolean isReached(Hull hull) {
        return hull.gapTo(place) <= (links + 1) * Shore.BASE
                && race.waters().isByShore(hull)
                && race.waters().hasFooting(Chaining.link(hull, place, 0));
    }

    @Override
    public Angle lie(Hull hull) {
        return isReached(hull) ? inward.opposite() : inward;
    }

    @Override
    public double drawback(Hull hull) {
        double turnAbout = (180 - Math.abs(hull.heading().turnTo(inward))) / race.point();
        return turnAbout + 3 * Math.max(0, Shore.chainNeeded(hull, place) - links);
    }
}
