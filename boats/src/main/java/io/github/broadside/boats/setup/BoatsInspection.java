package io.github.broadside.boats.setup;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Muster;
import io.github.broadside.boats.state.Newcomer;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Faults;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.text.Phrases;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** Finds what is impossible about a position, and puts right what follows from an edit. */
public record BoatsInspection(BoatsPosition race, Faults faults) {
    public void inspect() {
        faults.addAll(StartingPlaces.misplaced(race));
        faults.within("The round", race.round(), 1, race.rules().roundCap());
        faults.within("The seat that has the turn", race.seat(), 0, 1);
        faults.within("The number of loads that are needed", race.loadsNeeded(), 0, Roster.MOST);
        faults.require(
                race.line() > 0 && race.line() <= race.table().width(), "The finishing line is not on the table");
        faults.distinct("The list of heaps", race.heaps().map(BoatsState.Heap::at));
        race.heaps()
                .forEach(heap ->
                        faults.require(!heap.cargo().isEmpty(), "The heap at " + heap.at() + " has nothing in it"));
        race.boats().forEachWithIndex(this::inspect);
        if (faults.within("The number of sides", race.sides().size(), 2, 2)) {
            faults.addAll(
                    NameIndex.check(race.sides().map(side -> side.articles().side())));
            race.sides().forEachWithIndex(this::inspect);
            race.outside().forEach(this::inspect);
            race.newcomers().groupBy(Newcomer::vessel).forEach(this::inspectNewcomers);
        }
        Array<Integer> ids = race.outside().map(Figure::id);
        faults.require(
                ids.equals(ids.distinct().sorted()), "The figures outside must be listed once each, in order of id");
    }

    private void isListed(String name, int id) {
        Option<String> listed =
                Option.when(id >= 0 && id < names(), () -> race.waters().names().nameOf(id));
        faults.require(listed.contains(name), name + " is not number " + id + " in the list of names");
    }

    private int names() {
        return race.waters().names().names().size();
    }

    private int firstFigure(int seat) {
        return seat < race.sides().size() ? race.sides().get(seat).articles().firstFigure() : names();
    }

    private void inspect(Side side, int seat) {
        String ship = side.name();
        isListed(ship, seat);
        int first = BoatsPosition.FIRST_BOAT + race.boats().size();
        faults.within("The id of " + ship + "'s first figure", firstFigure(seat), first, seat == 0 ? first : names());
        int most = firstFigure(seat + 1) - firstFigure(seat);
        if (faults.within("The number of hands on board " + ship, side.crew(), 0, most)) {
            faults.within("The number of busy hands on board " + ship, side.busy(), 0, side.crew());
            int figures = Muster.of(race, seat).figures();
            faults.require(
                    figures <= most,
                    side.articles().side() + " has " + figures + " figures, but was set up with " + most);
        }
        side.towingOn().forEach(ma -> faults.within("The MA that a prize leaves " + ship, ma, 0, Roster.MOST));
    }

    private void inspect(Craft craft, int place) {
        String name = craft.name();
        String status = name + " is " + Kinds.of(craft.status());
        if (faults.within(
                name + "'s id", craft.id(), BoatsPosition.FIRST_BOAT + place, BoatsPosition.FIRST_BOAT + place)) {
            isListed(name, craft.id());
        }
        faults.within(name + "'s seat", craft.seat(), 0, 1);
        faults.within(
                "The number of busy hands in " + name,
                craft.work().busy(),
                0,
                craft.boat().figures());
        boolean away = craft.status() == Status.STOWED || craft.status() == Status.SUNK;
        faults.require(craft.isOnTable() != away, status + (away ? ", but has a place" : ", but has no place"));
        faults.require(
                craft.boat().isSunk() == (craft.status() == Status.SUNK),
                status + ", with " + Phrases.count(craft.boat().strength(), "strength point"));
        faults.require(
                craft.isUpright()
                        || craft.status() == Status.STOWED
                        || craft.boat().equals(craft.boat().emptied()),
                status + ", but is not empty");
        faults.require(
                craft.status() != Status.STOWED || craft.boat().figures() == 0, status + ", but has figures in it");
        faults.require(craft.isUpright() || !craft.isTied(), status + ", but has lines to its ship");
        for (Hull hull : craft.place()) {
            Hull own = craft.boat().hull(hull.centre(), hull.heading());
            faults.require(
                    Tolerance.atMost(Math.abs(own.length() - hull.length()) + Math.abs(own.beam() - hull.beam()), 0),
                    name + "'s hull is not the size of the boat");
        }
        Craft.Tether tether = craft.berth().tether();
        if (tether != null) {
            faults.require(
                    race.craft(tether.other()) != null && tether.other() != craft.id(),
                    name + " has a line to " + tether.other() + ", which is no other boat's id");
            Craft partner = race.partnerOf(craft);
            faults.require(
                    partner == null || (race.inTowOf(craft) == null) != (race.inTowOf(partner) == null),
                    name + " has a line to another boat, but it is not so that one tows and one is towed");
        }
    }

    private void inspect(Figure figure) {
        String name = figure.name();
        isListed(name, figure.id());
        if (faults.within(name + "'s seat", figure.seat(), 0, 1)) {
            faults.within(name + "'s id", figure.id(), firstFigure(figure.seat()), firstFigure(figure.seat() + 1) - 1);
        }
        faults.within(
                "The id of the vessel that " + name + " left",
                figure.from(),
                0,
                BoatsPosition.FIRST_BOAT + race.boats().size() - 1);
        faults.require(
                figure.ma() >= 0 && figure.ma() <= mostMa(),
                name + " cannot have " + Numbers.rounded(figure.ma()) + " MA left");
        faults.require(
                figure.swimming() != race.waters().hasFooting(figure.at()),
                name
                        + (figure.swimming()
                                ? " is swimming, but has a footing"
                                : " is in deep water, but is not swimming"));
        faults.addAll(Option.when(!race.table().holds(figure.base()), new BoatsRefusal.OffTable(name)));
        race.outside()
                .find(other -> other.id() < figure.id() && other.base().overlaps(figure.base()))
                .forEach(other -> faults.add(name + "'s base overlaps " + other.name() + "'s"));
    }

    private double mostMa() {
        return Math.max(race.rules().figureMa(), race.rules().swim());
    }

    private void inspectNewcomers(int vessel, Array<Newcomer> newcomers) {
        Craft craft = race.craft(vessel);
        boolean isShip = vessel >= 0 && vessel < BoatsPosition.FIRST_BOAT;
        if (faults.require(
                isShip || craft != null, "A figure has just got into " + vessel + ", which is no vessel's id")) {
            faults.within(
                    "The number of newcomers to " + race.waters().names().nameOf(vessel),
                    newcomers.size(),
                    0,
                    busyIn(race, vessel));
        }
        newcomers.forEach(each -> faults.require(
                each.ma() >= 0 && each.ma() <= mostMa(),
                "A newcomer cannot have " + Numbers.rounded(each.ma()) + " MA left"));
    }

    /** A boat or a figure that has been moved is beached, or swims, as its new place has it. Hands who have gone are no newcomers. */
    public static BoatsPosition followThrough(BoatsPosition before, BoatsPosition after) {
        BoatsPosition race = after;
        for (Craft craft : after.boats().filter(Craft::isUpright)) {
            if (!before.boats()
                    .exists(was -> was.id() == craft.id() && was.place().equals(craft.place()))) {
                race = race.with(craft.at(craft.hull(), after.waters().statusAt(craft.hull())));
            }
        }
        for (Figure figure : after.outside()) {
            if (!before.outside()
                    .exists(was -> was.id() == figure.id() && was.at().equals(figure.at()))) {
                race = race.with(figure.moved(figure.at(), !after.waters().hasFooting(figure.at()), figure.ma()));
            }
        }
        Array<Newcomer> all = race.newcomers();
        return race.withNewcomers(all.zipWithIndex()
                .filter(each -> all.take(each._2())
                                .count(other -> other.vessel() == each._1().vessel())
                        < busyIn(after, each._1().vessel()))
                .map(Tuple2::_1));
    }

    private static int busyIn(BoatsPosition race, int vessel) {
        Craft craft = race.craft(vessel);
        return craft == null ? race.sides().get(vessel).busy() : craft.work().busy();
    }
}
