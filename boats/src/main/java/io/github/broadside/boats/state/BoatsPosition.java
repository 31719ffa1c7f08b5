package io.github.broadside.boats.state;

import io.github.broadside.boats.Boats;
import io.github.broadside.boats.BoatsParts;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Rowing;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Result;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The state of a salvage race.
 *
 * @param outside the figures that are ashore or swimming, in order of id
 */
public record BoatsPosition(
        Waters waters,
        Array<Side> sides,
        Array<Craft> boats,
        Array<Figure> outside,
        Array<BoatsState.Heap> heaps,
        Turn turn)
        implements BoatsState {
    /** The ships' ids are their seats, and the boats' come next. */
    public static final int FIRST_BOAT = 2;

    private static final Comparator<Newcomer> FRESHEST_FIRST =
            Comparator.comparingDouble(Newcomer::ma).reversed();

    /** Whose turn it is, whether it is the round's last, the result once there is one, and any newcomers to its vessels. */
    public record Turn(
            int round,
            int seat,
            boolean last,
            Option<Result> result,
            @Nullable Array<Newcomer> newcomers) {
        /** A turn in which nobody has got into a vessel. */
        public Turn(int round, int seat, boolean last, Option<Result> result) {
            this(round, seat, last, result, null);
        }
    }

    /** The one kind of state that there is. */
    public static BoatsPosition of(BoatsState state) {
        return (BoatsPosition) state;
    }

    /** The seat whose turn it is. */
    public int seat() {
        return turn.seat;
    }

    /** The side whose turn it is. */
    public Side side() {
        return sides.get(turn.seat);
    }

    /** The boat with this id, if it is a boat's. */
    public @Nullable Craft craft(int id) {
        int index = id - FIRST_BOAT;
        return index >= 0 && index < boats.size() ? boats.get(index) : null;
    }

    /** The figure with this id, if it is ashore or swimming. */
    public @Nullable Figure figure(int id) {
        for (int i = 0; i < outside.size(); i++) {
            if (outside.get(i).id() == id) {
                return outside.get(i);
            }
        }
        return null;
    }

    /** The id of the piece of this name; negative if there is none. */
    public int idOf(String name) {
        return waters.names().idOf(name);
    }

    /** The boat of this name, if it belongs to the side to play. */
    public @Nullable Craft ownBoat(String name) {
        Craft craft = craft(idOf(name));
        return craft != null && craft.seat() == seat() ? craft : null;
    }

    /** The figure of this name, if it belongs to the side to play and is ashore or swimming. */
    public @Nullable Figure ownFigure(String name) {
        Figure figure = figure(idOf(name));
        return figure != null && figure.seat() == seat() ? figure : null;
    }

    /** How far a side's ship is from the line. */
    public double toGo(Side side) {
        return Math.max(0, line() - side.hull().box().east());
    }

    /** The degrees in a point of turn. */
    public double point() {
        return waters.rules().point().degrees();
    }

    /** A boat's move in these waters, with all its free hands at the oars. */
    public Rowing rowing(Craft craft) {
        return Rowing.of(craft.boat())
                .rowers(craft.freeHands())
                .in(conditions())
                .relaunched(craft.status() == Status.BEACHED)
                .towing(inTowOf(craft) != null)
                .point(point())
                .stroke(BoatsParts.STROKE.value(rules(), craft, Rowing.MA_PER_ROWER))
                .currentGains(rules().currentGain(), rules().strongCurrentGain());
    }

    /** How far a boat gets in open water, after turning to a heading. */
    public double reach(Craft craft, Angle heading) {
        return rowing(craft).reach(craft.heading(), heading).value();
    }

    /** What some legs leave of a boat's allowance, in the wind and current that a longer course would meet. */
    public double maLeft(Craft craft, Course soFar, Course goingOn) {
        return rowing(craft).allowance(craft.heading(), goingOn).ma() - soFar.ma(point());
    }

    /** The boat at the other end of a boat's line, if it has one. */
    public @Nullable Craft partnerOf(Craft craft) {
        Craft.Tether tether = craft.berth().tether();
        Craft other = tether == null ? null : craft(tether.other());
        Craft.Tether back = other == null ? null : other.berth().tether();
        return back != null && back.other() == craft.id() ? other : null;
    }

    /** The boat that a boat tows, if there is one. */
    public @Nullable Craft inTowOf(Craft craft) {
        Craft.Tether tether = craft.berth().tether();
        return tether != null && tether.tows() ? partnerOf(craft) : null;
    }

    /** Whether a boat has a line to its ship or to another boat. */
    public boolean isOnALine(Craft craft) {
        return craft.isTied() || partnerOf(craft) != null;
    }

    /** A seat's boats that have lines to its ship. */
    public Array<Craft> onTheLines(int seat) {
        return boats.filter(craft -> craft.seat() == seat && craft.isTied());
    }

    /** Whether a boat of the side to play is within reach of its ship. One that is stowed or in tow is part of her. */
    public boolean isAlongside(Craft craft) {
        return craft.status() == Status.STOWED
                || craft.isTied()
                || side().ship().isAlongside(craft.hull());
    }

    /** Whether a side's ship has sails, and a wind to fill them. */
    public boolean canSail(Side side) {
        return side.ship().hasSails() && conditions().wind() != Conditions.Wind.CALM;
    }

    /** The side whose turn it is not. */
    public Side rival() {
        return sides.get(1 - turn.seat);
    }

    /** The free hands in a boat and on its ship together. */
    public int handsAt(Craft craft) {
        return craft.freeHands() + side().freeHands();
    }

    /** Those who have got into a vessel this turn and could get out again, the freshest first. */
    public Array<Newcomer> newcomers() {
        return turn.newcomers == null ? Array.empty() : turn.newcomers;
    }

    /** The same, in one vessel. */
    public Array<Newcomer> newcomersIn(int vessel) {
        return newcomers().filter(newcomer -> newcomer.vessel() == vessel);
    }

    /** With other newcomers, less any who could not pay to get out. */
    public BoatsPosition withNewcomers(Array<Newcomer> all) {
        Array<Newcomer> able = all.filter(each -> Tolerance.atMost(Shore.BOARDING_MA, each.ma()))
                .sorted(FRESHEST_FIRST);
        return with(new Turn(turn.round, turn.seat, turn.last, turn.result, able.isEmpty() ? null : able));
    }

    /** With the turn over for all who have got into a boat. */
    public BoatsPosition withoutNewcomersIn(Craft craft) {
        return withNewcomers(newcomers().reject(each -> each.vessel() == craft.id()));
    }

    /** A seat's boats. */
    public Array<Craft> boatsOf(int seat) {
        return boats.filter(craft -> craft.seat() == seat);
    }

    /** A seat's figures that are ashore or swimming. */
    public Array<Figure> figuresOf(int seat) {
        return outside.filter(figure -> figure.seat() == seat);
    }

    /** The name of the first vessel whose hull passes a test. Only those near a point are tried, and some are left out. */
    public @Nullable String vessel(Point near, double radius, IntPredicate leftOut, Predicate<Hull> test) {
        for (int seat = 0; seat < sides.size(); seat++) {
            Side side = sides.get(seat);
            if (mayReach(side.hull(), near, radius) && !leftOut.test(seat) && test.test(side.hull())) {
                return side.name();
            }
        }
        for (int i = 0; i < boats.size(); i++) {
            Craft craft = boats.get(i);
            if (craft.isOnTable()
                    && mayReach(craft.hull(), near, radius)
                    && !leftOut.test(craft.id())
                    && test.test(craft.hull())) {
                return craft.name();
            }
        }
        return null;
    }

    private static boolean mayReach(Hull hull, Point point, double radius) {
        double apart = hull.reach() + radius;
        return hull.centre().squaredDistanceTo(point) <= apart * apart;
    }

    /** With the side whose turn it is changed. */
    public BoatsPosition with(Side side) {
        return with(turn.seat, side);
    }

    /** With a seat's side changed. */
    public BoatsPosition with(int seat, Side side) {
        return new BoatsPosition(waters, sides.update(seat, side), boats, outside, heaps, turn);
    }

    /** With a seat's ship elsewhere, and the boats on her lines at their stations. */
    public BoatsPosition withShipAt(int seat, Hull place) {
        Side side = sides.get(seat);
        BoatsPosition after = with(seat, side.at(place));
        for (Craft craft : onTheLines(seat)) {
            after = after.with(craft.at(Towing.inTow(craft.hull(), side.hull(), place), craft.status()));
        }
        return after;
    }

    /** With a boat changed. */
    public BoatsPosition with(Craft craft) {
        return new BoatsPosition(waters, sides, boats.update(craft.id() - FIRST_BOAT, craft), outside, heaps, turn);
    }

    /** With a figure changed, or added to those outside. */
    public BoatsPosition with(Figure figure) {
        int place = 0;
        while (place < outside.size() && outside.get(place).id() < figure.id()) {
            place++;
        }
        boolean known = place < outside.size() && outside.get(place).id() == figure.id();
        return withOutside(known ? outside.update(place, figure) : outside.insert(place, figure));
    }

    /** With these figures ashore or swimming, in order of id. */
    public BoatsPosition withOutside(Array<Figure> figures) {
        return new BoatsPosition(waters, sides, boats, figures, heaps, turn);
    }

    /** Without a figure, which has boarded or drowned. */
    public BoatsPosition without(Figure figure) {
        return withOutside(outside.filter(other -> other.id() != figure.id()));
    }

    /** With so much cargo in the heap at a point. An empty heap is gone. */
    public BoatsPosition withHeap(Point at, Cargo cargo) {
        int place = heaps.indexWhere(heap -> heap.at().equals(at));
        var heap = new Heap(at, cargo);
        Array<Heap> changed = place < 0 ? heaps.append(heap) : heaps.update(place, heap);
        Array<Heap> left = changed.filter(each -> !each.cargo().isEmpty());
        return new BoatsPosition(waters, sides, boats, outside, left, turn);
    }

    /** At another point in the sequence of play. */
    public BoatsPosition with(Turn next) {
        return new BoatsPosition(waters, sides, boats, outside, heaps, next);
    }

    /** Over, with this result. */
    public BoatsPosition ended(Result result) {
        return with(new Turn(turn.round, turn.seat, turn.last, Option.some(result)));
    }

    /** A figure that has just left a vessel, under the first of its side's names that is free. */
    public Figure newFigure(int seat, int from, Point at, boolean laden, double ma) {
        int id = sides.get(seat).articles().firstFigure();
        while (figure(id) != null) {
            id++;
        }
        return new Figure(id, waters.names().nameOf(id), seat, from, at, !waters.hasFooting(at), laden, ma);
    }

    @Override
    public BoatsRules rules() {
        return waters.rules();
    }

    @Override
    public Table table() {
        return waters.table();
    }

    @Override
    public Seq<Shape> land() {
        return waters.land();
    }

    @Override
    public Conditions conditions() {
        return waters.conditions();
    }

    @Override
    public double line() {
        return waters.line();
    }

    @Override
    public int loadsNeeded() {
        return waters.loadsNeeded();
    }

    @Override
    public int round() {
        return turn.round;
    }

    @Override
    public ShipPiece ship(int seat) {
        return sides.get(seat);
    }

    @Override
    public Seq<BoatPiece> boats(int seat) {
        return Seq.narrow(boatsOf(seat));
    }

    @Override
    public BoatPiece boat(String name) {
        return Option.of(craft(idOf(name))).getOrElseThrow(() -> new RefusedException(new Refusals.NoSuchPiece(name)));
    }

    @Override
    public Option<Result> result() {
        return turn.result;
    }

    @Override
    public Seq<FigurePiece> figures(int seat) {
        return Seq.narrow(figuresOf(seat));
    }

    @Override
    public String toString() {
        return Boats.GAME.describe(this);
    }
}
