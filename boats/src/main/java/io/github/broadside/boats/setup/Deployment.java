package io.github.broadside.boats.setup;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Lines;
import io.github.broadside.boats.state.Side;
import io.github.broadside.boats.state.Waters;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Puts a set-up on the table, or says why it is not allowed. */
record Deployment(BoatsRules rules, Chart chart, Vector<Entry> entries, Option<Integer> firstTurn) {
    private static final int SEATS = 2;

    /** As much of a ship's name as leaves room for a figure's number. */
    private static final int LONGEST_STEM = NameIndex.MAX_NAME - "-9999".length();

    record Entry(String side, Roster force) {
        Roster.Vessel ship() {
            return force.ships.head();
        }

        Entry withHands(int hands) {
            return new Entry(side, force.hands(hands));
        }

        long figures() {
            return force.boats.foldLeft(
                    (long) force.aboard.hands(),
                    (sum, boat) ->
                            sum + boat.plan().afloat.map(Outfit.Afloat::figures).getOrElse(0));
        }
    }

    Either<Refusal, BoatsState> layOut() {
        Refusal refusal = checkEntries();
        if (refusal != null) {
            return Either.left(refusal);
        }
        return NameIndex.of(entries.map(Entry::side))
                .flatMap(distinct -> NameIndex.of(names()))
                .flatMap(names -> boats().map(boats -> race(names, boats)))
                .flatMap(race -> {
                    Refusal misplaced = StartingPlaces.check(race);
                    return misplaced == null ? Either.right(race) : Either.left(misplaced);
                });
    }

    private @Nullable Refusal checkEntries() {
        if (entries.size() != SEATS) {
            return new BoatsRefusal.TwoSides(entries.size());
        }
        if (firstTurn.exists(seat -> seat < 0 || seat >= SEATS)) {
            return new Refusals.NotPlaying(firstTurn.get());
        }
        long pieces = chart.heaps().size() + (long) chart.land().size();
        for (Entry entry : entries) {
            if (entry.force.ships.size() != 1) {
                return new BoatsRefusal.OneShip(entry.side, entry.force.ships.size());
            }
            pieces += 1 + entry.force.boats.size() + entry.figures();
        }
        long cargo = cargoWeight();
        if (cargo > Roster.MOST) {
            return new BoatsRefusal.TooMuchCargo(cargo, Roster.MOST);
        }
        return NameIndex.checkCount(pieces).getOrNull();
    }

    private long cargoWeight() {
        long loads = 0;
        for (BoatsState.Heap heap : chart.heaps()) {
            loads += heap.cargo().weight();
        }
        for (Entry entry : entries) {
            loads += entry.force.aboard.hold().weight();
            for (Roster.Launch launch : entry.force.boats) {
                loads += launch.plan().cargo.weight()
                        + (launch.plan().gun.isDefined() ? Cargo.LIGHT_CANNON.weight() : 0);
            }
        }
        return loads;
    }

    /** The ships, the boats, then the figures, who are numbered after their ship and pass over any name in use. */
    private Vector<String> names() {
        Vector<String> names = entries.map(entry -> entry.ship().name())
                .appendAll(entries.flatMap(entry -> entry.force.boats.map(Roster.Launch::name)));
        var taken = new TreeSet<>(names.map(Names::key).asJava());
        for (Entry entry : entries) {
            String stem = shortened(entry.ship().name());
            long wanted = names.size() + entry.figures();
            for (int number = 1; names.size() < wanted; number++) {
                String name = stem + "-" + number;
                if (taken.add(Names.key(name))) {
                    names = names.append(name);
                }
            }
        }
        return names;
    }

    private static String shortened(String ship) {
        if (ship.length() <= LONGEST_STEM) {
            return ship;
        }
        boolean splitsALetter = Character.isLowSurrogate(ship.charAt(LONGEST_STEM));
        return ship.substring(0, splitsALetter ? LONGEST_STEM - 1 : LONGEST_STEM);
    }

    private Either<Refusal, Array<Craft>> boats() {
        Vector<Craft> boats = Vector.empty();
        for (int seat = 0; seat < SEATS; seat++) {
            for (Roster.Launch launch : entries.get(seat).force.boats) {
                Either<BoatRefusal, Boat> boat = boat(launch);
                if (boat.isLeft()) {
                    return Either.left(boat.getLeft());
                }
                Outfit plan = launch.plan();
                Hull hull = plan.afloat
                        .map(place -> boat.get().hull(place.at(), place.heading()))
                        .getOrNull();
                boats = boats.append(new Craft(
                        new Craft.Papers(BoatsPosition.FIRST_BOAT + boats.size(), launch.name(), seat, plan.captain),
                        boat.get(),
                        new Craft.Berth(hull == null ? Status.STOWED : Status.AFLOAT, hull, Lines.NONE, null),
                        Craft.Work.NONE,
                        new Craft.Gun(plan.gun.getOrElse(End.PROW), false, false),
                        null));
            }
        }
        return Either.right(boats.toArray());
    }

    private static Either<BoatRefusal, Boat> boat(Roster.Launch launch) {
        Option<BoatRefusal> noBoat = Boat.check(launch.length());
        if (noBoat.isDefined()) {
            return Either.left(noBoat.get());
        }
        Outfit plan = launch.plan();
        Boat boat = plan.capacity
                .map(capacity -> Boat.of(launch.length(), capacity))
                .getOrElse(() -> Boat.of(launch.length()))
                .damaged(plan.damage);
        if (boat.isSunk()) {
            return Either.left(new BoatRefusal.Sunk());
        }
        Cargo cargo = plan.gun.isDefined() ? plan.cargo.plus(Cargo.LIGHT_CANNON) : plan.cargo;
        return boat.load(plan.afloat.map(Outfit.Afloat::figures).getOrElse(0), cargo);
    }

    private BoatsPosition race(NameIndex names, Array<Craft> boats) {
        var waters = new Waters(
                rules, names, chart.table(), chart.land().toArray(), chart.conditions(), chart.line(), chart.loads());
        int firstFigure = BoatsPosition.FIRST_BOAT + boats.size();
        Array<Side> sides = Array.of(
                side(entries.get(0), firstFigure),
                side(entries.get(1), firstFigure + (int) entries.get(0).figures()));
        Array<Craft> placed =
                boats.map(craft -> craft.isOnTable() ? craft.at(craft.hull(), waters.statusAt(craft.hull())) : craft);
        var turn = new BoatsPosition.Turn(firstTurn.isDefined() ? 1 : 0, firstTurn.getOrElse(0), false, Option.none());
        BoatsPosition race = new BoatsPosition(waters, sides, placed, Array.empty(), Array.empty(), turn);
        for (BoatsState.Heap heap : chart.heaps()) {
            Cargo there = race.heaps()
                    .find(other -> other.at().equals(heap.at()))
                    .map(BoatsState.Heap::cargo)
                    .getOrElse(Cargo.NONE);
            race = race.withHeap(heap.at(), there.plus(heap.cargo()));
        }
        return race;
    }

    private static Side side(Entry entry, int firstFigure) {
        Roster.Aboard aboard = entry.force.aboard;
        var articles = new Side.Articles(entry.side, entry.ship().name(), firstFigure);
        var ship = new Ship(entry.ship().hull(), aboard.way(), aboard.sails());
        return new Side(articles, ship, aboard.hands(), 0, aboard.hold(), false, End.PROW, null);
    }
}
