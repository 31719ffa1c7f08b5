package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsState.Heap;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Rowing;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import org.jspecify.annotations.Nullable;

/** How many turns a side's boats would take over their errands, in open water. */
record Passages(BoatsPosition race, int seat) {
    /** A figure that is this near to a boat counts as one of its crew. */
    static final double WITHIN_HAIL = 4;

    /** The inches that a boat need not row, for the length of a chain and of a line. */
    private static final double CHAIN = 2;

    private static final double RIGHTING = 1.5;
    /** What a heap counts for in inches, if it is too small for the boat or a rival stands on it. */
    private static final double SCANT = 8;

    private static final double HELD = 30;

    /** The inches that so many rowers make in a turn, with a little against them. */
    static double pace(int rowers) {
        return Math.max(1, Rowing.MA_PER_ROWER * rowers - 1) * Allowance.INCHES_PER_MA;
    }

    /** The figures that a boat has, or can soon have: those in it, those within hail, and the ship's if she is by. */
    int crew(Craft craft) {
        Side side = side();
        int crew = craft.boat().figures();
        if (crew >= craft.boat().oars()) {
            return crew;
        }
        if (!craft.isOnTable()
                || (craft.isUpright() && (craft.isTied() || side.ship().isAlongside(craft.hull())))) {
            crew += side.crew();
        }
        return craft.isOnTable() ? crew + withinHail(craft) : crew;
    }

    /** The side's figures who could soon get into a boat. */
    int withinHail(Craft craft) {
        int near = 0;
        for (int i = 0; i < race.outside().size(); i++) {
            Figure figure = race.outside().get(i);
            boolean hailed = figure.seat() == seat
                    && craft.hull().gapTo(figure.at()) <= WITHIN_HAIL
                    && (figure.swimming() || race.waters().isByShore(craft.hull()));
            near += hailed ? 1 : 0;
        }
        return near;
    }

    /** The heap that makes the shortest round trip for a boat. */
    @Nullable
    Heap heapFor(Craft craft, int wanted) {
        Point ship = side().hull().centre();
        Point from = craft.isOnTable() ? craft.centre() : ship;
        Heap best = null;
        double least = Double.MAX_VALUE;
        for (int i = 0; i < race.heaps().size(); i++) {
            Heap heap = race.heaps().get(i);
            double trip = from.distanceTo(heap.at()) + heap.at().distanceTo(ship);
            trip += heap.cargo().goods() < wanted ? SCANT : 0;
            if (heap.cargo().goods() > 0 && trip < least && trip + (isHeld(heap) ? HELD : 0) < least) {
                best = heap;
                least = trip + (isHeld(heap) ? HELD : 0);
            }
        }
        return best;
    }

    private boolean isHeld(Heap heap) {
        return race.outside()
                .exists(figure -> figure.seat() != seat && figure.at().distanceTo(heap.at()) < Shore.BASE);
    }

    /** To a place ashore, and back to the ship. */
    double roundTrip(Craft craft, int crew, Point place) {
        double back = side().hull().gapTo(place) - length(craft) - CHAIN - Towing.LINE;
        double out = craft.isOnTable() ? craft.hull().gapTo(place) - CHAIN : back + Ship.ALONGSIDE;
        double turning =
                craft.isOnTable() && out <= 1 ? turnInches(craft, side().hull().centre()) : halfTurn();
        return delay(craft) + (Math.max(0, out) + turning + Math.max(0, back)) / pace(craft, crew);
    }

    /** Until it is on the ship's lines. */
    double home(Craft craft, int crew) {
        if (craft.isTied()) {
            return craft.berth().lines() == Craft.Lines.NEW ? 1 : spent(craft);
        }
        if (!craft.isOnTable()) {
            return delay(craft) + 1;
        }
        Hull ship = side().hull();
        double inches = Math.max(0, craft.hull().gapTo(ship) - Towing.LINE);
        double turning = inches > 0 ? turnInches(craft, ship.centre()) : 0;
        return Math.max(1, delay(craft) + (inches + turning) / pace(craft, crew));
    }

    /** To a point, and no further. */
    double oneWay(Craft craft, Point to) {
        double inches = craft.isOnTable()
                ? craft.centre().distanceTo(to)
                : side().hull().gapTo(to) - length(craft) / 2;
        return delay(craft) + Math.max(0, inches) / pace(craft, crew(craft));
    }

    /** The tow to the line, if this were the slower tug. */
    double tow(Craft craft) {
        return race.toGo(side()) / pace(craft.boat().oars());
    }

    /** 1 if the side has had its turn in this round. All times are counted from the round's start. */
    int spent() {
        return seat != race.seat() && race.turn().last() ? 1 : 0;
    }

    private int spent(Craft craft) {
        return seat == race.seat() && craft.work().motion() != Craft.Motion.FREE ? 1 : spent();
    }

    private double delay(Craft craft) {
        boolean unready = craft.isOnTable() && !craft.boat().isCrewed();
        return spent(craft) + (craft.status() == Status.CAPSIZED ? RIGHTING : unready ? RIGHTING / 2 : 0);
    }

    private double turnInches(Craft craft, Point to) {
        return halfTurn() * Bearings.degreesOff(craft.centre(), craft.heading(), to) / 180;
    }

    private double halfTurn() {
        return 180 / race.point() * Allowance.INCHES_PER_MA;
    }

    private static double pace(Craft craft, int crew) {
        return pace(Math.min(crew, craft.boat().oars()));
    }

    private static double length(Craft craft) {
        return craft.boat().length().value();
    }

    private Side side() {
        return race.sides().get(seat);
    }
}
