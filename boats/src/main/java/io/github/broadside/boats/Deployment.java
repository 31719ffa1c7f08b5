package io.github.broadside.boats;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.orders.Checks;
import io.github.broadside.boats.race.Craft;
import io.github.broadside.boats.race.Craft.Lines;
import io.github.broadside.boats.race.Race;
import io.github.broadside.boats.race.Side;
import io.github.broadside.boats.race.Waters;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Puts a set-up on the table, or says why it is not allowed. */
record Deployment(BoatsRules rules, Chart chart, Vector<Entry> entries, Option<Integer> firstTurn) {
    private static final int SEATS = 2;

    record Entry(String side, Force force) {
        Force.Vessel ship() {
            return force.ship.get();
        }

        long figures() {
            return force.boats.foldLeft(
                    (long) force.aboard.hands(),
                    (sum, boat) -> sum
                            + boat.plan().afloat.map(BoatPlan.Afloat::figures).getOrElse(0));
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
                    Refusal misplaced = checkPlaces(race);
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
            if (entry.force.ship.isEmpty()) {
                return new BoatsRefusal.NoShip(entry.side);
            }
            pieces += 1 + entry.force.boats.size() + entry.figures();
        }
        int counted = (int) Math.min(pieces, Integer.MAX_VALUE);
        return counted > NameIndex.MAX_PIECES ? new Refusals.TooManyPieces(counted, NameIndex.MAX_PIECES) : null;
    }

    private Vector<String> names() {
        return entries.map(entry -> entry.ship().name())
                .appendAll(entries.flatMap(entry -> entry.force.boats.map(Force.Launch::name)))
                .appendAll(entries.flatMap(entry -> Vector.rangeClosed(1, entry.figures())
                        .map(number -> entry.ship().name() + "-" + number)));
    }

    private Either<Refusal, Array<Craft>> boats() {
        Vector<Craft> boats = Vector.empty();
        for (int seat = 0; seat < SEATS; seat++) {
            for (Force.Launch launch : entries.get(seat).force.boats) {
                Either<BoatRefusal, Boat> boat = boat(launch);
                if (boat.isLeft()) {
                    return Either.left(boat.getLeft());
                }
                BoatPlan plan = launch.plan();
                Hull hull = plan.afloat
                        .map(place -> boat.get().hull(place.at(), place.heading()))
                        .getOrNull();
                boats = boats.append(new Craft(
                        new Craft.Papers(Race.FIRST_BOAT + boats.size(), launch.name(), seat, plan.captain),
                        boat.get(),
                        new Craft.Berth(hull == null ? Status.STOWED : Status.AFLOAT, hull, Lines.NONE),
                        Craft.Work.NONE,
                        new Craft.Gun(plan.gun.getOrElse(End.PROW), false, false)));
            }
        }
        return Either.right(boats.toArray());
    }

    private static Either<BoatRefusal, Boat> boat(Force.Launch launch) {
        Option<BoatRefusal> noBoat = Boat.check(launch.length());
        if (noBoat.isDefined()) {
            return Either.left(noBoat.get());
        }
        BoatPlan plan = launch.plan();
        Boat boat = plan.capacity
                .map(capacity -> Boat.of(launch.length(), capacity))
                .getOrElse(() -> Boat.of(launch.length()))
                .damaged(plan.damage);
        if (boat.isSunk()) {
            return Either.left(new BoatRefusal.Sunk());
        }
        Cargo cargo = plan.gun.isDefined() ? plan.cargo.plus(Cargo.LIGHT_CANNON) : plan.cargo;
        return boat.load(plan.afloat.map(BoatPlan.Afloat::figures).getOrElse(0), cargo);
    }

    private Race race(NameIndex names, Array<Craft> boats) {
        var waters = new Waters(
                rules, names, chart.table(), chart.land().toArray(), chart.conditions(), chart.line(), chart.loads());
        int firstFigure = Race.FIRST_BOAT + boats.size();
        Array<Side> sides = Array.of(
                side(entries.get(0), firstFigure),
                side(entries.get(1), firstFigure + (int) entries.get(0).figures()));
        Array<Craft> placed =
                boats.map(craft -> craft.isOnTable() ? craft.at(craft.hull(), waters.statusAt(craft.hull())) : craft);
        var turn = new Race.Turn(firstTurn.isDefined() ? 1 : 0, firstTurn.getOrElse(0), false, Option.none());
        Race race = new Race(waters, sides, placed, Array.empty(), Array.empty(), turn);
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
        Force.Aboard aboard = entry.force.aboard;
        var articles = new Side.Articles(entry.side, entry.ship().name(), firstFigure);
        var ship = new Ship(entry.ship().hull(), aboard.way(), aboard.sails());
        return new Side(articles, ship, aboard.hands(), 0, aboard.hold(), false, End.PROW);
    }

    private static @Nullable Refusal checkPlaces(Race race) {
        double eastmostShip = 0;
        for (int id = 0; id < Race.FIRST_BOAT + race.boats().size(); id++) {
            Craft craft = race.craft(id);
            Option<Hull> place =
                    craft == null ? Option.some(race.sides().get(id).hull()) : craft.place();
            int self = id;
            for (Hull hull : place) {
                Refusal refusal =
                        Checks.clearWater(race, race.waters().names().nameOf(id), hull, other -> other == self);
                if (refusal != null) {
                    return refusal;
                }
                eastmostShip = craft == null ? Math.max(eastmostShip, hull.box().east()) : eastmostShip;
            }
        }
        if (Tolerance.atMost(race.line(), eastmostShip)
                || race.line() > race.table().width()) {
            return new BoatsRefusal.BadLine(
                    race.line(), eastmostShip, race.table().width());
        }
        return race.heaps()
                .find(heap -> !race.table().holds(heap.at()) || !race.waters().isDry(heap.at()))
                .map(heap -> new BoatsRefusal.NoFooting(heap.at()))
                .getOrNull();
    }
}
