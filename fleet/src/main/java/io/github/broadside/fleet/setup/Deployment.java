package io.github.broadside.fleet.setup;

import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.table.Box;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.table.Unit;
import io.github.broadside.fleet.Condition;
import io.github.broadside.fleet.FleetRefusal;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Squadron;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Turn;
import io.github.broadside.fleet.state.Vessel;
import io.github.broadside.fleet.state.Vessels;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** Checks a set-up, and puts its ships on the table.  */
record Deployment(FleetRules rules, Table table, Vector<Shape> islands, Vector<Roster> sides) {
    private record Seat(int side, Muster muster) {}

    Either<Refusal, FleetPosition> layOut() {
        if (sides.size() != 2) {
            return Either.left(new FleetRefusal.WrongSideCount(sides.size()));
        }
        Vector<Seat> seats = seats();
        int ships = seats.flatMap(seat -> seat.muster.ships()).size();
        Option<Refusal> refusal = NameIndex.checkCount((long) islands.size() + ships)
                .orElse(() -> NameIndex.check(sides.map(Roster::name)))
                .orElse(this::checkIslands)
                .orElse(() -> NameIndex.check(seats.map(seat -> seat.muster.name())))
                .orElse(() ->
                        seats.iterator().flatMap(seat -> check(seat.muster)).headOption());
        if (refusal.isDefined()) {
            return Either.left(refusal.get());
        }
        return Vessels.of(launch(seats))
                .flatMap(vessels -> Refusals.allOf(FleetInspection.misplaced(vessels, table, islands))
                        .toEither(() -> battle(seats, vessels))
                        .swap());
    }

    /** The sides take seats in turn, so that two bots named for a game of four seats each play one side. */
    private Vector<Seat> seats() {
        Vector<Vector<Muster>> musters = sides.map(Roster::musters);
        Vector<Seat> seats = Vector.empty();
        for (int rank = 0; rank < Math.max(musters.get(0).size(), musters.get(1).size()); rank++) {
            for (int side = 0; side < 2; side++) {
                if (rank < musters.get(side).size()) {
                    seats = seats.append(new Seat(side, musters.get(side).get(rank)));
                }
            }
        }
        return seats;
    }

    private Option<Refusal> checkIslands() {
        return islands.find(island -> isBeyondTheEdge(island.box()))
                .map(island -> new FleetRefusal.IslandOffTable(island.centre(), table));
    }

    private boolean isBeyondTheEdge(Box box) {
        return box.east() < 0 || box.north() < 0 || box.west() > table.width() || box.south() > table.depth();
    }

    private static Option<Refusal> check(Muster squadron) {
        if (squadron.ships().isEmpty()) {
            return Option.some(new FleetRefusal.EmptySquadron(squadron.name()));
        }
        int commandShips = squadron.ships().count(Muster.Entry::command);
        if (commandShips > 1) {
            return Option.some(new FleetRefusal.TooManyCommandShips(squadron.name(), commandShips));
        }
        return squadron.ships()
                .find(ship -> ship.masts() < 1 || ship.masts() > Condition.MOST_MASTS)
                .map(ship -> new FleetRefusal.WrongMasts(ship.name(), ship.masts(), 1, Condition.MOST_MASTS));
    }

    private Vector<Vessel> launch(Vector<Seat> seats) {
        Vector<Vessel> ships = Vector.empty();
        for (int squadron = 0; squadron < seats.size(); squadron++) {
            Seat seat = seats.get(squadron);
            for (Muster.Entry ship : seat.muster.ships()) {
                FleetRules.HullSize size = rules.hulls().sizes().get(ship.masts() - 1);
                Hull hull = Shape.hull(
                        ship.at(),
                        ship.facing(),
                        size.length().in(Unit.INCHES),
                        size.beam().in(Unit.INCHES));
                Condition whole = Condition.withMasts(ship.masts());
                ships = ships.append(new Vessel(
                        ships.size(),
                        ship.name(),
                        seat.side,
                        squadron,
                        ship.command(),
                        ship.masts(),
                        whole,
                        whole,
                        hull));
            }
        }
        return ships;
    }

    private FleetPosition battle(Vector<Seat> seats, Vessels vessels) {
        Array<Squadron> squadrons = Array.tabulate(
                seats.size(), seat -> new Squadron(seats.get(seat).muster.name(), seats.get(seat).side, seat));
        return new FleetPosition(
                rules,
                table,
                islands.toArray(),
                sides.map(Roster::name).toArray(),
                squadrons,
                vessels,
                Turn.NOT_BEGUN,
                Option.none());
    }
}
