package io.github.broadside.boats;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Side;
import io.github.broadside.boats.state.Waters;
import io.github.broadside.core.Edit;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/** Changes to a position, for {@link BoatsSetup#edited} or a correction. Start from {@link Boats#edit()}. A vessel is a ship or a boat. */
public final class BoatsEdit extends Edit<BoatsState, BoatsEdit> {
    BoatsEdit(Steps<BoatsState> steps) {
        super(steps, BoatsEdit::new);
    }

    /** Puts a vessel or a figure at a place. A ship takes the boats on her lines along, and a stowed boat is put on the water. */
    public BoatsEdit move(String piece, Point to) {
        return race(race -> race.figure(race.idOf(piece)) == null
                ? placed(race, piece, hull -> hull.at(to))
                : changed(race, piece, figure -> figure.moved(to, figure.swimming(), figure.ma())));
    }

    /** Gives a vessel a heading. */
    public BoatsEdit face(String vessel, Angle heading) {
        return race(race -> placed(race, vessel, was -> Shape.hull(was.centre(), heading, was.length(), was.beam())));
    }

    /** Says how many figures are in a vessel. A side can have no more in all than it was set up with. */
    public BoatsEdit hands(String vessel, int figures) {
        return vessel(
                vessel,
                side -> side.leftBy(side.crew() - figures).employing(Math.min(0, figures - side.busy())),
                craft -> refitted(craft, figures, craft.cargo(), craft.boat().strength()));
    }

    /** Says how many of the figures in a vessel have used their turn. */
    public BoatsEdit busyHands(String vessel, int figures) {
        return vessel(
                vessel,
                side -> side.employing(figures - side.busy()),
                craft -> craft.employing(figures - craft.work().busy()));
    }

    /** Says what is in a ship's hold, or in a boat. */
    public BoatsEdit cargo(String vessel, Cargo cargo) {
        return cargo(vessel, was -> cargo);
    }

    /** Changes what is in a ship's hold, or in a boat. */
    public BoatsEdit cargo(String vessel, UnaryOperator<Cargo> change) {
        return vessel(
                vessel,
                side -> side.holding(change.apply(side.hold())),
                craft -> refitted(
                        craft,
                        craft.boat().figures(),
                        change.apply(craft.cargo()),
                        craft.boat().strength()));
    }

    /** Says whether a ship is under way, hove to or anchored. */
    public BoatsEdit way(String ship, Ship.Way way) {
        return race(race -> {
            int seat = race.sides().indexWhere(side -> Names.same(side.name(), ship));
            if (seat < 0) {
                throw BadInputException.unknown("ship", ship, race.sides().map(Side::name));
            }
            Side was = race.sides().get(seat);
            return race.with(
                    seat,
                    new Side(
                            was.articles(),
                            was.ship().with(way),
                            was.crew(),
                            was.busy(),
                            was.hold(),
                            was.anchorWorked(),
                            was.lines(),
                            was.sails()));
        });
    }

    /** Leaves a boat with so many strength points. */
    public BoatsEdit strength(String boat, int points) {
        return boat(boat, craft -> refitted(craft, craft.boat().figures(), craft.cargo(), points));
    }

    /** Stows, capsizes, rights or sinks a boat. One that capsizes or sinks is emptied, so first put its figures {@link #outside}. */
    public BoatsEdit status(String boat, Status status) {
        return boat(boat, craft -> switch (status) {
            case STOWED ->
                new Craft(
                        craft.papers(),
                        craft.boat(),
                        new Craft.Berth(status, null, Craft.Lines.NONE, null),
                        craft.work(),
                        craft.gun(),
                        craft.moreGuns());
            case SUNK -> craft.damaged(craft.boat().strength()).emptied(status, null);
            case CAPSIZED -> craft.emptied(status, afloat(craft));
            case AFLOAT, BEACHED -> craft.at(afloat(craft), status);
        });
    }

    /** Says whether a boat has had its move in this turn. */
    public BoatsEdit moved(String boat, boolean moved) {
        return boat(boat, craft -> craft.with(moved ? Craft.Motion.MOVED : Craft.Motion.FREE));
    }

    /** Fixes a boat's lines to its ship, ready to tow, or casts them off. */
    public BoatsEdit tied(String boat, boolean tied) {
        return boat(boat, craft -> craft.with(tied ? Craft.Lines.READY : Craft.Lines.NONE));
    }

    /** Has one boat tow another. */
    public BoatsEdit towing(String boat, String towed) {
        return race(race -> {
            Craft tug = (Craft) race.boat(boat);
            Craft tow = (Craft) race.boat(towed);
            return race.with(tug.tethered(new Craft.Tether(tow.id(), true)))
                    .with(tow.tethered(new Craft.Tether(tug.id(), false)));
        });
    }

    /** Takes a figure out of a vessel, and puts it ashore or in the water under the first of its side's names that is free. */
    public BoatsEdit outside(String vessel, Point at) {
        return race(race -> {
                    int id = race.idOf(vessel);
                    int seat = isShip(id) ? id : race.boat(vessel).seat();
                    double ma = Figure.fullMa(race.rules(), !race.waters().hasFooting(at), false);
                    return race.with(race.newFigure(seat, id, at, false, ma));
                })
                .vessel(
                        vessel,
                        side -> side.leftBy(1),
                        craft -> refitted(
                                craft,
                                craft.boat().figures() - 1,
                                craft.cargo(),
                                craft.boat().strength()));
    }

    /** Says whether a figure carries a load. */
    public BoatsEdit laden(String figure, boolean laden) {
        return race(race -> changed(race, figure, was -> was.laden() == laden ? was : was.carrying(laden)));
    }

    /** Leaves a figure with so much MA for this turn. */
    public BoatsEdit ma(String figure, double ma) {
        return race(race -> changed(
                race,
                figure,
                was -> new Figure(
                        was.id(), was.name(), was.seat(), was.from(), was.at(), was.swimming(), was.laden(), ma)));
    }

    /** Takes a figure that is ashore or swimming off the table. */
    public BoatsEdit remove(String figure) {
        return race(race -> race.without(figureIn(race, figure)));
    }

    /** Says what lies at a place ashore, which may be nothing. */
    public BoatsEdit heap(Point at, Cargo cargo) {
        return heap(at, was -> cargo);
    }

    /** Changes what lies at a place ashore. */
    public BoatsEdit heap(Point at, UnaryOperator<Cargo> change) {
        return race(race -> race.withHeap(
                at,
                change.apply(race.heaps()
                        .find(heap -> heap.at().equals(at))
                        .map(BoatsState.Heap::cargo)
                        .getOrElse(Cargo.NONE))));
    }

    /** Changes the wind and the current. */
    public BoatsEdit conditions(UnaryOperator<Conditions> change) {
        return race(race -> {
            Waters was = race.waters();
            var waters = new Waters(
                    was.rules(),
                    was.names(),
                    was.table(),
                    was.land(),
                    change.apply(was.conditions()),
                    was.line(),
                    was.loadsNeeded());
            return new BoatsPosition(waters, race.sides(), race.boats(), race.outside(), race.heaps(), race.turn());
        });
    }

    /** Sets the round, from 1. */
    public BoatsEdit round(int round) {
        return race(race -> race.with(new BoatsPosition.Turn(
                round,
                race.seat(),
                race.turn().last(),
                race.result(),
                race.turn().newcomers())));
    }

    /** Gives a seat the turn, as the first or the last of the round. */
    public BoatsEdit turnOf(int seat, boolean lastOfTheRound) {
        return race(race -> race.with(new BoatsPosition.Turn(race.round(), seat, lastOfTheRound, race.result())));
    }

    private BoatsEdit race(UnaryOperator<BoatsPosition> change) {
        return then(state -> change.apply(BoatsPosition.of(state)));
    }

    private BoatsEdit boat(String name, UnaryOperator<Craft> change) {
        return race(race -> race.with(change.apply((Craft) race.boat(name))));
    }

    private BoatsEdit vessel(String name, UnaryOperator<Side> ship, UnaryOperator<Craft> boat) {
        return race(race -> {
            int id = race.idOf(name);
            return isShip(id)
                    ? race.with(id, ship.apply(race.sides().get(id)))
                    : race.with(boat.apply((Craft) race.boat(name)));
        });
    }

    private static boolean isShip(int id) {
        return id >= 0 && id < BoatsPosition.FIRST_BOAT;
    }

    private static BoatsPosition placed(BoatsPosition race, String vessel, UnaryOperator<Hull> change) {
        int id = race.idOf(vessel);
        if (isShip(id)) {
            return race.withShipAt(id, change.apply(race.sides().get(id).hull()));
        }
        Craft craft = (Craft) race.boat(vessel);
        Hull ship = race.sides().get(craft.seat()).hull();
        Hull hull = change.apply(craft.place().getOrElse(() -> craft.boat().hull(ship.centre(), ship.heading())));
        return race.with(craft.at(
                hull,
                craft.status() == Status.CAPSIZED
                        ? Status.CAPSIZED
                        : race.waters().statusAt(hull)));
    }

    private static Hull afloat(Craft craft) {
        return craft.place().getOrElseThrow(() -> new BadInputException(craft.name() + " must first be given a place"));
    }

    private static Craft refitted(Craft craft, int figures, Cargo cargo, int strength) {
        Boat was = craft.boat();
        if (strength < 0 || strength > was.fullStrength()) {
            throw new BadInputException(
                    craft.name() + " can have 0 to " + was.fullStrength() + " strength points, not " + strength);
        }
        Boat boat = Boat.of(was.length(), was.capacity())
                .damaged(was.fullStrength() - strength)
                .load(figures, cargo)
                .getOrElseThrow(refusal -> new BadInputException(craft.name() + ": " + refusal.message()));
        return new Craft(craft.papers(), boat, craft.berth(), craft.work(), craft.gun(), craft.moreGuns())
                .employing(Math.min(0, figures - craft.work().busy()));
    }

    private static BoatsPosition changed(BoatsPosition race, String figure, UnaryOperator<Figure> change) {
        return race.with(change.apply(figureIn(race, figure)));
    }

    private static Figure figureIn(BoatsPosition race, String name) {
        return Option.of(race.figure(race.idOf(name)))
                .getOrElseThrow(
                        () -> new BadInputException("No figure ashore or swimming is called " + Names.show(name)));
    }
}
