package io.github.broadside.boats.bot;

import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.List;

/** How far a ship has to go, counting the swing to a heading on which she is clear. Her pilot and her blockers both judge by it. */
final class Fairway {
    private static final int STEP = 4;
    private static final int WIDEST = 72;
    /** The headings that she might take for the line. */
    private static final Array<Angle> FAN =
            Array.rangeClosedBy(-WIDEST, WIDEST, STEP).map(Angle::degrees);

    /** The inches that it costs to be boxed in for now. */
    private static final double BOXED_IN = 14;
    /** With less water than this ahead of her, turning away costs more. */
    private static final double SEA_ROOM = 10;

    /** She is towed by the other end once this much of her heading is to the west. */
    private static final double BACKWARDS = -0.5;

    private final BoatsPosition race;
    private final double turningAway;
    private final double point;
    private final Array<Shape> landAhead;
    private final boolean sails;
    private final double halfBeam;
    private final double halfKeel;
    /** From the point that she turns about to her centre. */
    private final double offset;
    /** The bows of her boats that stick out beyond her sides, so far ahead of her waist and so far to port. */
    private final List<Shape.Circle> outriders = new ArrayList<>();

    Fairway(BoatsPosition race, int seat, Weights habits) {
        Side side = race.sides().get(seat);
        this.race = race;
        this.point = race.point();
        this.landAhead = race.waters()
                .land()
                .filter(land -> land.box().east() > side.hull().box().west());
        this.turningAway = Math.max(0, habits.of(BoatsHabit.TURNING_AWAY));
        this.sails = race.canSail(side);
        this.halfBeam = side.hull().beam() / 2;
        this.halfKeel = side.hull().reach() - halfBeam;
        this.offset = sails ? 0 : side.hull().reach();
        Point waist = side.hull().centre();
        Angle lying = lying(race, seat);
        for (Craft craft : race.onTheLines(seat)) {
            double half = craft.hull().beam() / 2;
            double ahead =
                    Bearings.ahead(waist, lying, craft.centre()) + craft.hull().reach() - half;
            double toPort = Bearings.toPort(waist, lying, craft.centre());
            if (Math.abs(toPort) + half > halfBeam) {
                outriders.add(Shape.circle(Point.at(ahead, toPort), half));
            }
        }
    }

    /** The end to tow by: the one that points east, or the one that has lines already unless that is far out. */
    static End towedEnd(BoatsPosition race, int seat) {
        Side side = race.sides().get(seat);
        double east = side.hull().heading().dx() * (side.lines() == End.PROW ? 1 : -1);
        if (east >= 0) {
            return side.lines();
        }
        boolean hasLines = race.boats().exists(craft -> craft.seat() == seat && craft.isTied());
        return hasLines && east > BACKWARDS ? side.lines() : side.lines().opposite();
    }

    /** The way that a seat's ship would go now. */
    static Angle lying(BoatsPosition race, int seat) {
        Side side = race.sides().get(seat);
        return (race.canSail(side) ? End.PROW : towedEnd(race, seat)).outward(side.hull());
    }

    /** The inches from a place, if some boats stay where they are. */
    double inches(Point centre, Angle lying, List<Hull> boats) {
        Point pivot = centre.moved(lying, -offset);
        double now = Angle.EAST.turnTo(lying);
        double direct = Math.max(0, race.line() - pivot.x() - offset - halfKeel - halfBeam);
        double least = direct + swing(now) + BOXED_IN;
        least = Math.abs(now) <= WIDEST ? Math.min(least, Math.abs(run(pivot, lying, boats))) : least;
        for (int hand = -1; hand <= 1; hand += 2) {
            int first = (int) (hand > 0 ? Math.floor((now + WIDEST) / STEP) + 1 : Math.ceil((now + WIDEST) / STEP) - 1);
            first = hand > 0 ? Math.max(0, first) : Math.min(FAN.size() - 1, first);
            for (int ray = first; ray >= 0 && ray < FAN.size(); ray += hand) {
                double swing = swing(ray * STEP - WIDEST - now);
                double run = swing + direct < least ? run(pivot, FAN.get(ray), boats) : -1;
                if (run < 0) {
                    break;
                }
                least = Math.min(least, swing + run);
            }
        }
        return least;
    }

    /** Whether the land leaves a straight run to the line on any heading. */
    boolean isOpen(Point centre, Angle lying) {
        Shape.Circle pivot = Shape.circle(centre.moved(lying, -offset), halfBeam);
        for (int tried = 0; tried < FAN.size(); tried++) {
            Angle heading = FAN.get(FAN.size() / 2 + (tried + 1) / 2 * (tried % 2 == 0 ? 1 : -1));
            Point finish =
                    pivot.centre().moved(heading, (race.line() - pivot.centre().x()) / heading.dx());
            if (race.table().holds(finish) && !race.waters().anyLand(land -> pivot.hits(finish, land))) {
                return true;
            }
        }
        return false;
    }

    /** The inches of headway that a turn costs. */
    double swing(double degrees) {
        double arc = sails ? 0 : Math.toRadians(Math.abs(degrees)) * 2 * offset;
        return arc + Tolerance.ceil(Math.abs(degrees) / point) * Allowance.INCHES_PER_MA;
    }

    /** The run to the line on a heading. It is infinite if a boat lies on it, and below 0 if she cannot even swing to it. */
    private double run(Point pivot, Angle heading, List<Hull> boats) {
        Shape.Circle waist = Shape.circle(pivot.moved(heading, offset), halfBeam - 0.01);
        double whole =
                Math.max(halfKeel, (race.line() - halfBeam - waist.centre().x()) / heading.dx());
        double water = race.table().room(waist, heading, whole);
        for (int i = 0; i < landAhead.size(); i++) {
            water = waist.room(heading, water, landAhead.get(i));
            for (Shape.Circle bow : outriders) {
                Point station = Bearings.offset(
                        waist.centre(), heading, bow.centre().x(), bow.centre().y());
                water = Math.min(water, halfKeel + bow.at(station).room(heading, water, landAhead.get(i)));
            }
        }
        double clear = water;
        for (int i = 0; i < boats.size(); i++) {
            clear = waist.room(heading, clear, boats.get(i));
        }
        if (clear < halfKeel) {
            return Double.NEGATIVE_INFINITY;
        }
        if (clear < water || (sails && race.conditions().isIntoWind(heading))) {
            return Double.POSITIVE_INFINITY;
        }
        if (water >= whole) {
            return whole - halfKeel;
        }
        double cramped = 1 + 2 * Math.max(0, 1 - (water - halfKeel) / SEA_ROOM);
        double rest = (whole - water) * heading.dx();
        return water - halfKeel + rest + swing(Angle.EAST.turnTo(heading)) + turningAway * cramped;
    }
}
