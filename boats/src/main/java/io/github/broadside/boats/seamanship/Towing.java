package io.github.broadside.boats.seamanship;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.dice.Resolver;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Fixing lines, and the kinds of tow: a boat by a ship or a boat, and a ship by boats or a ship. */
public final class Towing {
    /** The widest gap across which lines can be fixed, in inches. */
    public static final double LINE = 2;

    /** The fewest boats that can move a ship. */
    public static final int BOATS = 2;

    /** The fewest rowers in each of them. */
    public static final int ROWERS = 4;

    private Towing() {}

    /** Why two vessels with so many free crew cannot fix lines, if they cannot. It takes the turn of one on each. */
    public static Option<BoatRefusal> checkLines(Hull one, int freeOnOne, Hull other, int freeOnOther) {
        if (!one.isWithin(LINE, other)) {
            return Option.some(new BoatRefusal.LinesTooShort(one.gapTo(other), LINE));
        }
        if (freeOnOne < 1 || freeOnOther < 1) {
            return Option.some(new BoatRefusal.NoHandForLines(freeOnOne, freeOnOther));
        }
        return Option.none();
    }

    /** Where a boat in tow is after its ship has moved. It is part of the ship from the moment that lines are fixed. */
    public static Hull inTow(Hull boat, Hull shipBefore, Hull shipAfter) {
        double turn = shipBefore.heading().turnTo(shipAfter.heading());
        Angle by = Angle.degrees(turn);
        double east = boat.centre().x() - shipBefore.centre().x();
        double north = boat.centre().y() - shipBefore.centre().y();
        Point centre = shipAfter.centre().plus(east * by.dx() - north * by.dy(), east * by.dy() + north * by.dx());
        return boat.at(centre).turned(turn);
    }

    /**
     * Why boats with these numbers of rowers cannot move a ship, if they cannot. Count only boats whose lines were
     * fixed in an earlier turn. They move her at the {@link Flotilla#pace} of the slowest.
     */
    public static Option<BoatRefusal> checkRowboats(Ship ship, Conditions conditions, Seq<Integer> rowers) {
        if (ship.way() == Ship.Way.ANCHORED) {
            return Option.some(new BoatRefusal.Anchored());
        }
        if (ship.hasSails() && conditions.wind() != Conditions.Wind.CALM) {
            return Option.some(new BoatRefusal.UnderSail());
        }
        int manned = rowers.count(inBoat -> inBoat >= ROWERS);
        return manned < BOATS ? Option.some(new BoatRefusal.TooFewTugs(manned, BOATS, ROWERS)) : Option.none();
    }

    /** A towed vessel after the end with the lines has swung to the heading of the tow. Its other end is held. */
    public static Hull swung(Hull towed, End lines, Angle heading) {
        Point centre = lines.opposite().of(towed).moved(heading, towed.length() / 2);
        return Shape.hull(centre, lines == End.PROW ? heading : heading.opposite(), towed.length(), towed.beam());
    }

    /** How far so many degrees of that swing carry the end with the lines, or any of some boats that goes further. */
    public static double swing(Hull towed, End lines, Seq<Hull> boats, double degrees) {
        Point held = lines.opposite().of(towed);
        double radius = boats.foldLeft(towed.length(), (most, boat) -> Math.max(most, held.distanceTo(boat.centre())));
        return radius * Math.abs(degrees) * Math.PI / 180;
    }

    /**
     * A vessel on a line after her tug has made a short run to a place. Once the line is taut her nearer end is drawn
     * after the tug, never further than the tug went, and the other end follows.
     */
    public static Hull trailing(Hull towed, Hull tug, double run) {
        End lines = End.nearest(towed, tug.centre());
        double drawn = Math.min(run, lines.of(towed).distanceTo(tug.centre()) - tug.length() / 2 - LINE);
        if (Tolerance.atMost(drawn, 0)) {
            return towed;
        }
        Point end = lines.of(towed).towards(tug.centre(), drawn);
        Angle way = lines.opposite().of(towed).directionTo(end);
        return swung(towed, lines, way).at(end.moved(way, -towed.length() / 2));
    }

    /** The MA that a ship has left this turn when she tows another ship, which costs her a D6. */
    public static Resolver<Integer> byShip(int ma) {
        return Prize.towedWith(ma);
    }
}
