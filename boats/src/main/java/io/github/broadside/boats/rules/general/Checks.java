package io.github.broadside.boats.rules.general;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Shape.Hull;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The tests that several orders share. Each gives a refusal, or null if it is passed. */
public final class Checks {
    private Checks() {}

    /** A refusal or, failing that, whatever the next test gives. */
    public static @Nullable Refusal or(@Nullable Refusal refusal, Supplier<@Nullable Refusal> next) {
        return refusal != null ? refusal : next.get();
    }

    /** That a hull would lie on the table, off the land and clear of every vessel that is not left out. */
    public static @Nullable Refusal clearWater(BoatsPosition race, String name, Hull hull, IntPredicate leftOut) {
        if (!race.table().holds(hull)) {
            return new BoatsRefusal.OffTable(name);
        }
        String obstacle = race.vessel(hull.centre(), hull.reach(), leftOut, hull::overlaps);
        if (obstacle != null) {
            return new BoatsRefusal.Collision(name, obstacle);
        }
        return race.waters().anyLand(hull::overlaps) ? new BoatsRefusal.Aground(name) : null;
    }

    public static @Nullable Refusal alongside(BoatsPosition race, String boat, Hull hull) {
        Ship ship = race.side().ship();
        return ship.isAlongside(hull)
                ? null
                : new BoatsRefusal.NotAlongside(boat, ship.hull().gapTo(hull), Ship.ALONGSIDE);
    }

    public static @Nullable Refusal alongside(BoatsPosition race, Craft craft) {
        return race.isAlongside(craft) ? null : alongside(race, craft.name(), craft.hull());
    }

    /** That a seat's ship, and each boat on her lines, lies in clear water. */
    public static @Nullable Refusal shipAndBoatsClear(BoatsPosition race, int seat) {
        Side side = race.sides().get(seat);
        Refusal refusal = clearWater(race, side.name(), side.hull(), id -> id == seat);
        for (Craft craft : race.onTheLines(seat)) {
            refusal = or(refusal, () -> clearWater(race, craft.name(), craft.hull(), id -> id == craft.id()));
        }
        return refusal;
    }

    public static @Nullable Refusal hands(int wanted, int least, int free) {
        if (wanted < least) {
            return new BoatsRefusal.NothingToDo("the number of figures must be at least " + least + ", not " + wanted);
        }
        return wanted > free ? new BoatRefusal.TooFewFigures(wanted, free) : null;
    }

    public static @Nullable Refusal room(Craft craft, int figures, Cargo cargo) {
        return craft.boat().fits(figures, cargo)
                ? null
                : craft.boat().load(figures, cargo).getLeft();
    }

    public static @Nullable Refusal stocked(Cargo there, Cargo wanted) {
        if (wanted.isEmpty()) {
            return new BoatsRefusal.NothingToDo("no cargo is named");
        }
        return there.includes(wanted) ? null : new BoatRefusal.NoSuchCargo(wanted, there);
    }
}
