package io.github.broadside.boats.bot;

import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.rowing.Passage;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;

/**
 * Within a line's length of the ship and, for a tug, where it can pull.
 *
 * @param wary whether it has a gun and may need it, so that it keeps from under the stern, where the ship masks it
 * @param outward the way that she will be towed
 */
record Berth(BoatsPosition race, Craft craft, boolean tug, boolean wary, Point mark, Angle outward) implements Goal {
    private static final double FENDER = 0.5;
    private static final double SEA_ROOM = 0.7;
    private static final double ABREAST = 0.1;
    /** A rival's boat within so many inches of the ship may come to block her. */
    private static final double PROWLING = 10;
    /** The points of turn that a tug can pay for as it pulls. It needs room to make more beforehand. */
    private static final int TURNED_IN_THE_TOW = 2;
    /** The nearest free station: two are astern, and two on either side. */
    static Berth of(BoatsPosition race, Craft craft, boolean tug) {
        Hull ship = race.side().hull();
        Point from = craft.isOnTable() ? craft.centre() : ship.centre();
        Angle outward = Fairway.towedEnd(race, race.seat()).outward(ship);
        Hull hull = craft.boat().hull(from, outward);
        double astern = ship.reach() + hull.reach() + FENDER;
        double abeam = (ship.beam() + hull.beam()) / 2 + SEA_ROOM;
        Point best = Bearings.offset(ship.centre(), outward, -astern, 0);
        double least = Double.MAX_VALUE;
        boolean wary = Gunlaying.isArmed(craft)
                && !craft.isTied()
                && race.boats()
                        .exists(other -> other.seat() != craft.seat()
                                && other.isOnTable()
                                && !other.isTied()
                                && other.hull().isWithin(PROWLING, ship));
        for (int station = wary ? 2 : 0; station < 6; station++) {
            double ahead = station < 2 ? -astern : station < 4 ? -ship.reach() - SEA_ROOM : ship.reach() / 2;
            double across = station < 2 ? hull.beam() / 2 + ABREAST : abeam;
            Point at = Bearings.offset(ship.centre(), outward, ahead, station % 2 == 0 ? across : -across);
            if (at.distanceTo(from) < least && isClear(race, craft, hull.at(at))) {
                best = at;
                least = at.distanceTo(from);
            }
        }
        return new Berth(race, craft, tug, wary, best, outward);
    }

    /** Whether a boat could be made fast where it lies, and pull from there if it is a tug. */
    static boolean holds(BoatsPosition race, Craft craft, boolean tug, Hull hull) {
        Hull ship = race.side().hull();
        // With no hand aboard to take a line, it must come near enough for one to climb across.
        double reach = race.side().freeHands() == 0 && !craft.isTied() ? Ship.ALONGSIDE : Towing.LINE;
        if (!ship.isWithin(reach, hull)) {
            return false;
        }
        Hull pulling = craft.boat()
                .hull(hull.centre(), Fairway.towedEnd(race, race.seat()).outward(ship));
        double turn = hull.heading().turnTo(pulling.heading());
        boolean turns = Math.abs(turn) <= TURNED_IN_THE_TOW * race.point() || Passage.canTurn(race, craft, hull, turn);
        return !tug
                || (turns
                        && ship.isWithin(Towing.LINE, pulling)
                        && isClear(race, craft, pulling)
                        && !foulsATug(race, craft, pulling));
    }

    /** All the tugs turn to the heading of the tow at once. */
    private static boolean foulsATug(BoatsPosition race, Craft craft, Hull pulling) {
        return race.boats()
                .exists(other -> other.seat() == craft.seat()
                        && other.id() != craft.id()
                        && other.isTied()
                        && other.boat().hull(other.centre(), pulling.heading()).overlaps(pulling));
    }

    /** Whether there is water for a boat, with no land or rival right under its bow. */
    private static boolean isClear(BoatsPosition race, Craft craft, Hull hull) {
        Hull ahead = hull.ahead(FENDER);
        return Checks.clearWater(race, craft.name(), hull, id -> id == craft.id()) == null
                && !ahead.overlaps(race.rival().hull())
                && !race.waters().anyLand(ahead::overlaps)
                && !race.boats()
                        .exists(other -> other.seat() != craft.seat()
                                && other.isOnTable()
                                && ahead.isWithin(ABREAST, other.hull()));
    }

    @Override
    public boolean isReached(Hull hull) {
        return holds(race, craft, tug, hull);
    }

    @Override
    public Angle lie(Hull hull) {
        return outward;
    }

    /** A wary boat wants its station. Any other need only lie as it will pull. */
    @Override
    public double drawback(Hull hull) {
        double inches = hull.centre().distanceTo(mark);
        return wary ? inches : Math.ceil(Math.abs(hull.heading().turnTo(outward)) / race.point()) + inches / 10;
    }

    @Override
    public int handsWanted() {
        return craft.isTied() ? 0 : 1;
    }
}
