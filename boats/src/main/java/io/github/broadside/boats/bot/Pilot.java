package io.github.broadside.boats.bot;

import static io.github.broadside.boats.rules.BoatsReferee.ifAllowed;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.forms.Places;
import io.github.broadside.boats.rules.rowing.Passage;
import io.github.broadside.boats.rules.towing.ShipMove;
import io.github.broadside.boats.rules.towing.TowingTheShip;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes the ship to the line, in tow or under sail, round the land and whatever boats lie in her way. */
final class Pilot {
    /** A heading, the room on it, the inches that it leaves to go, and those with what the boats ahead add. */
    private record Try(Angle heading, double room, double left, double cost) {}

    private static final double SWING_STEP = 3;
    private static final double[] TURNS_UNDER_SAIL = {10, 20, 30, 45, 60, 90};
    private static final double CLOSE_HAULED = 46;
    private static final double FENDER = 0.05;
    private static final int PATIENCE = 4;
    private final BoatsPosition race;
    private final Weights habits;
    private final Side side;
    private final Hull ship;
    private final End end;
    private final Angle lying;
    private final boolean sails;
    private final Array<Craft> tied;
    private final Fairway fairway;
    /** The inches that she makes straight ahead. */
    private final double pace;
    /** A route, if the land leaves her no straight run. */
    private final @Nullable Wayfinding way;

    private final List<Hull> others = new ArrayList<>();
    private final List<Try> tries = new ArrayList<>();

    Pilot(BoatsPosition race, Weights habits) {
        this.race = race;
        this.habits = habits;
        this.side = race.side();
        this.ship = side.hull();
        this.sails = race.canSail(side);
        this.end = sails ? End.PROW : side.lines();
        this.lying = end.outward(ship);
        this.tied = race.onTheLines(race.seat());
        this.fairway = new Fairway(race, race.seat(), habits);
        this.pace = sails ? ShipMove.ma(race) * Allowance.INCHES_PER_MA : reach(lying);
        this.way = fairway.isOpen(ship.centre(), lying) ? null : route();
        keepInSight(race.rival().hull());
        for (Craft craft : race.boats()) {
            if (craft.isOnTable() && !(craft.seat() == race.seat() && craft.isTied())) {
                keepInSight(craft.hull());
            }
        }
    }

    private void keepInSight(Hull other) {
        if (ship.isWithin(pace + ship.reach(), other)) {
            others.add(other);
        }
    }

    private @Nullable Wayfinding route() {
        double width = ship.beam() / 2 + Towing.LINE;
        Point head = end.of(ship);
        Point finish = race.table().clamp(Point.at(race.line() + 1, head.y()), width);
        Wayfinding route = Wayfinding.of(race.table(), race.waters().land(), Shape.circle(head, width), finish);
        return route.isStraight() ? null : route;
    }

    /** Whether the ship has her salvage with her, some way to go, and the means to move now. */
    static boolean isWanted(BoatsPosition race) {
        Side side = race.side();
        return side.ship().way() != Way.ANCHORED
                && race.toGo(side) > 0
                && DeckWork.isSalvageWithTheShip(race)
                && (race.canSail(side) ? !side.hasSailed() && side.freeHands() > 0 : hasTugs(race));
    }

    static boolean hasTugs(BoatsPosition race) {
        return TowingTheShip.tugs(race).size() >= Towing.BOATS;
    }

    /**
     * The move that leaves her the least to do. With a guard to clear the way, she does not let herself be herded off her course
     * for a small gain. With none, and nothing to gain, now and then any move may work her loose.
     */
    @Nullable
    BoatsAction best(boolean guarded, Dice dice) {
        boolean plainSailing = consider(lying, Double.MAX_VALUE) && way == null && lying.equals(Angle.EAST);
        BoatsAction straightOn = plainSailing && isClearToTheLine() ? order(tries.get(0)) : null;
        if (straightOn != null) {
            return straightOn;
        }
        double left = inOpenWater(ship, lying);
        double staying = left + hindrance(ship, lying, left) - FENDER;
        double worthIt = guarded ? Math.min(pace - 1, habits.of(BoatsHabit.WORTH_A_PULL)) : Double.NEGATIVE_INFINITY;
        double mostLeft = left - worthIt;
        considerSwinging(mostLeft);
        for (Try next : tries) {
            BoatsAction order = next.cost < staying && next.left < mostLeft ? order(next) : null;
            if (order != null) {
                return order;
            }
        }
        return guarded || tries.isEmpty() || dice.below(PATIENCE) > 0
                ? null
                : order(tries.get(dice.below(tries.size())));
    }

    /** Up to so many legal moves, the best first. */
    List<BoatsAction> choices(int most) {
        consider(lying, Double.MAX_VALUE);
        considerSwinging(Double.MAX_VALUE);
        return tries.stream()
                .map(this::order)
                .filter(Objects::nonNull)
                .distinct()
                .limit(most)
                .toList();
    }

    private boolean isClearToTheLine() {
        return fairway.inches(ship.centre(), lying, others) <= race.toGo(side) + FENDER;
    }

    private void considerSwinging(double mostLeft) {
        Point head = end.of(ship);
        Angle toMark = way == null ? Angle.EAST : head.directionTo(way.nextMark(head));
        if (!toMark.isWithin(1, lying)) {
            consider(Angle.degrees(Math.rint(toMark.degrees())), mostLeft);
        }
        for (int hand = -1; hand <= 1; hand += 2) {
            if (sails) {
                for (double turn : TURNS_UNDER_SAIL) {
                    consider(lying.turned(hand * turn), mostLeft);
                }
                consider(race.conditions().windFrom().turned(hand * CLOSE_HAULED), mostLeft);
            }
            for (double swing = SWING_STEP;
                    !sails && swing <= 90 && fairway.swing(swing) <= pace;
                    swing += SWING_STEP) {
                Angle heading = lying.turned(hand * swing);
                if (isFouled(Towing.swung(ship, end, heading))) {
                    break;
                }
                consider(heading, mostLeft);
            }
        }
        tries.sort(Comparator.comparingDouble(Try::cost));
    }

    /** Weighs the longest run on a heading, if it leaves her under so many inches to go, and says whether nothing cut it short. */
    private boolean consider(Angle heading, double mostLeft) {
        double turn = lying.turnTo(heading);
        double reach = pace - fairway.swing(turn);
        Hull swung = sails ? ship.turned(turn) : Towing.swung(ship, end, heading);
        if (reach < 0 || race.line() - swung.box().east() - reach > mostLeft || (sails && isFouled(swung))) {
            return false;
        }
        double room = sails && race.conditions().isIntoWind(heading) ? 0 : room(swung, heading, reach + 1);
        for (Craft craft : tied) {
            Point station = Bearings.offset(
                    swung.centre(),
                    heading,
                    Bearings.ahead(ship.centre(), lying, craft.centre()),
                    Bearings.toPort(ship.centre(), lying, craft.centre()));
            room = room(craft.boat().hull(station, heading), heading, room);
        }
        room = Math.max(0, room - FENDER);
        double run = Math.min(reach, room);
        Hull place = swung.at(swung.centre().moved(heading, run));
        double left = inOpenWater(place, heading);
        if ((turn != 0 || run > 0) && left < mostLeft) {
            tries.add(new Try(heading, room, left, left + hindrance(place, heading, left)));
        }
        return room >= reach && run > 0;
    }

    private @Nullable BoatsAction order(Try chosen) {
        double turn = lying.turnTo(chosen.heading);
        double reach = sails || turn == 0 ? pace - fairway.swing(turn) : reach(chosen.heading);
        double run = Places.trimmed(Math.min(reach, chosen.room));
        if (run < 0) {
            return null;
        }
        return ifAllowed(
                race,
                sails
                        ? new BoatsAction.Sail(Course.START.port(turn).then(new Course.Run(run)))
                        : new BoatsAction.Tow(Array.of(new BoatsAction.Pull(chosen.heading, run))));
    }

    private double reach(Angle heading) {
        return new TowingTheShip(race, Array.empty()).reach(heading).getOrElse(-1.0);
    }

    private boolean isFouled(Hull swung) {
        for (Hull other : others) {
            if (swung.overlaps(other)) {
                return true;
            }
        }
        return !race.table().holds(swung) || race.waters().anyLand(swung::overlaps);
    }

    private double room(Hull hull, Angle heading, double limit) {
        double room = race.table().room(hull, heading, limit);
        for (Hull other : others) {
            room = hull.room(heading, room, other);
        }
        return Passage.roomToLand(race, hull, heading, room);
    }

    /** The inches that are left from a place, if no boat were in the way. They are far below 0 at the line. */
    private double inOpenWater(Hull place, Angle heading) {
        double toGo = race.line() - place.box().east();
        if (Tolerance.atMost(toGo, 0)) {
            return toGo - race.table().width();
        }
        if (way == null) {
            return fairway.inches(place.centre(), heading, List.of());
        }
        Point head = end.of(place);
        return way.distanceFrom(head) + fairway.swing(Bearings.degreesOff(head, heading, way.nextMark(head))) / 2;
    }

    /** What the boats in her way add to that. They count only in part, since they will move. */
    private double hindrance(Hull place, Angle heading, double left) {
        double foul = Math.max(0.05, Math.min(1, habits.of(BoatsHabit.FOUL_BOW)));
        return way != null || left < 0 ? 0 : foul * (fairway.inches(place.centre(), heading, others) - left);
    }
}
