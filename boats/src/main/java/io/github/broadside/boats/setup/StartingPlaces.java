package io.github.broadside.boats.setup;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Array;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Checks where a set-up has put its vessels, its finishing line and its heaps. */
final class StartingPlaces {
    private record Vessel(String name, Hull hull) {}

    private StartingPlaces() {}

    static @Nullable Refusal check(BoatsPosition race) {
        Vector<Refusal> misplaced = misplaced(race);
        return Refusals.allOf(misplaced.isEmpty() ? Option.of(checkLine(race)).toVector() : misplaced)
                .getOrNull();
    }

    /** Every vessel that is off the table, aground or on another, and every heap that is not on land. */
    static Vector<Refusal> misplaced(BoatsPosition race) {
        var found = new ArrayList<Refusal>();
        Array<Vessel> ships = race.sides().map(side -> new Vessel(side.name(), side.hull()));
        Array<Vessel> boats = race.boats().filter(Craft::isOnTable).map(boat -> new Vessel(boat.name(), boat.hull()));
        Array<Vessel> vessels = ships.appendAll(boats);
        vessels.forEachWithIndex((vessel, place) -> {
            if (!race.table().holds(vessel.hull)) {
                found.add(new BoatsRefusal.OffTable(vessel.name));
            }
            if (race.waters().anyLand(vessel.hull::overlaps)) {
                found.add(new BoatsRefusal.Aground(vessel.name));
            }
            for (Vessel earlier : vessels.take(place).find(other -> vessel.hull.overlaps(other.hull))) {
                double apart = vessel.hull.centre().distanceTo(earlier.hull.centre());
                found.add(new BoatsRefusal.Overlap(vessel.name, earlier.name, apart));
            }
        });
        race.heaps()
                .reject(heap -> race.table().holds(heap.at()) && race.waters().isDry(heap.at()))
                .forEach(heap -> found.add(new BoatsRefusal.NoFooting(heap.at())));
        return Vector.ofAll(found);
    }

    private static @Nullable Refusal checkLine(BoatsPosition race) {
        double eastmostShip = 0;
        for (Side side : race.sides()) {
            eastmostShip = Math.max(eastmostShip, side.hull().box().east());
        }
        double width = race.table().width();
        boolean misplaced = Tolerance.atMost(race.line(), eastmostShip) || race.line() > width;
        return misplaced ? new BoatsRefusal.BadLine(race.line(), eastmostShip, width) : null;
    }
}
