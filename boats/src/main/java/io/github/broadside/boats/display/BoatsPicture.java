package io.github.broadside.boats.display;

import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Conditions.Current;
import io.github.broadside.boats.seamanship.Conditions.Wind;
import io.github.broadside.boats.seamanship.Gunnery;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.picture.Badge;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Look;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Table;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Draws a race. */
public final class BoatsPicture {
    private static final Badge ANCHORED = Badge.of("A", Ink.NEUTRAL, "at anchor");
    private static final Badge SALVED = Badge.of("S", Ink.GOLD, "all her salvage aboard");
    private static final Badge ARMED = Badge.of("G", Ink.SHOT, "light cannon");
    private static final Badge LADEN = Badge.of("L", Ink.GOLD, "laden");
    private static final Badge BEACHED = Badge.of("B", Ink.SAND, "beached");
    private static final Badge HOLED = Badge.of("H", Ink.WOUND, "half strength or less");
    private static final int MASTS = 2;
    private static final double HEAP_WIDTH = 1.6;

    private BoatsPicture() {}

    public static Picture of(BoatsPosition race) {
        Table table = race.table();
        Array<Craft> boats = race.boats().filter(Craft::isOnTable);
        return Picture.of(table, Ink.SEA)
                .titled("Salvage race")
                .captioned(BoatsDescription.headline(race) + " " + BoatsDescription.weather(race.conditions()) + ".")
                .with(race.waters().land().map(land -> Mark.area(land, Ink.ISLAND)))
                .with(Mark.dashed(Point.at(race.line(), 0), Point.at(race.line(), table.depth()), Ink.CHALK))
                .with(Mark.label(Point.at(race.line(), table.depth() / 2), "finish"))
                .with(weather(race))
                .keyedBySeat(
                        race.sides().size(),
                        seat -> race.sides().get(seat).articles().side())
                .with(race.heaps().map(BoatsPicture::heap))
                .with(boats.filter(Craft::isTied).map(craft -> towLine(race, craft)))
                .with(tethers(race))
                .with(Vector.range(0, race.sides().size()).map(seat -> ship(race, seat)))
                .with(boats.map(craft -> boat(race, craft)))
                .with(race.outside().map(BoatsPicture::figure));
    }

    /** The lines from boat to boat, and from a ship to her prize. */
    private static Seq<Mark> tethers(BoatsPosition race) {
        Seq<Mark> boats = race.boats()
                .flatMap(tug ->
                        Option.of(race.inTowOf(tug)).map(towed -> Mark.line(tug.centre(), towed.centre(), Ink.CHALK)));
        return race.sides().exists(side -> side.towingOn().isDefined())
                ? boats.append(Mark.line(
                        race.side().hull().centre(), race.rival().hull().centre(), Ink.CHALK))
                : boats;
    }

    private static Vector<Mark> weather(BoatsPosition race) {
        Conditions conditions = race.conditions();
        Point middle = race.table().centre();
        Vector<Mark> marks = Vector.empty();
        if (conditions.wind() != Wind.CALM) {
            marks = marks.appendAll(vane(middle, conditions.windFrom().opposite(), "wind"));
        }
        if (conditions.current() != Current.NONE) {
            marks = marks.appendAll(vane(middle.plus(6, 0), conditions.currentTo(), "current"));
        }
        return marks;
    }

    private static Vector<Mark> vane(Point at, Angle toward, String name) {
        return Vector.of(
                Mark.arrow(at.moved(toward, -1.5), at.moved(toward, 1.5), Ink.CHALK),
                Mark.label(at.plus(0, -1.2 - 1.5 * Math.abs(toward.dy())), name));
    }

    private static Mark heap(BoatsState.Heap heap) {
        Look look = heap.cargo().goods() > 0 ? Look.BARREL : Look.CANNON;
        return Mark.piece("heap " + heap.at(), look, heap.at(), HEAP_WIDTH)
                .named("Heap")
                .labelled(
                        heap.cargo().goods() > 0 ? Integer.toString(heap.cargo().goods()) : "")
                .withTooltip(heap.cargo().toString());
    }

    private static Mark towLine(BoatsPosition race, Craft craft) {
        Side side = race.sides().get(craft.seat());
        return Mark.line(side.lines().of(side.hull()), craft.hull().centre(), Ink.CHALK);
    }

    private static Mark ship(BoatsPosition race, int seat) {
        Side side = race.sides().get(seat);
        int masts = side.ship().hasSails() ? MASTS : 0;
        return Mark.piece(side.name(), Look.SHIP, side.hull())
                .ofSeat(seat)
                .named(side.name())
                .labelled(side.name())
                .withIf(side.hold().goods() >= race.loadsNeeded(), SALVED)
                .withParts(masts, masts)
                .withIf(side.ship().way() == Way.ANCHORED, ANCHORED)
                .withTooltip(BoatsDescription.ship(race, side));
    }

    private static Mark boat(BoatsPosition race, Craft craft) {
        Boat boat = craft.boat();
        return Mark.piece(craft.name(), craft.isUpright() ? Look.BOAT : Look.CAPSIZED, craft.hull())
                .ofSeat(craft.seat())
                .named(craft.name())
                .labelled(craft.name())
                .withParts(Math.min(boat.figures(), boat.oars()), boat.oars())
                .withIf(Gunnery.check(boat).isEmpty(), ARMED)
                .withIf(boat.cargo().goods() > 0, LADEN)
                .withIf(craft.status() == Status.BEACHED, BEACHED)
                .withIf(2 * boat.strength() <= boat.fullStrength(), HOLED)
                .withTooltip(BoatsDescription.boat(race, craft));
    }

    private static Mark figure(Figure figure) {
        return Mark.piece(figure.name(), figure.swimming() ? Look.LYING : Look.FOOT, figure.at(), Shore.BASE)
                .ofSeat(figure.seat())
                .named(figure.name())
                .withIf(figure.laden(), LADEN)
                .withTooltip(BoatsDescription.figure(figure));
    }
}
