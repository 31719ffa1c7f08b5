package io.github.broadside.boats.rules.figures;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Newcomer;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The ship of the side to play, or one of its boats, as something that figures get into and out of. */
public record Vessel(BoatsPosition race, @Nullable Craft craft) {
    public static @Nullable Vessel own(BoatsPosition race, String name) {
        if (race.idOf(name) == race.seat()) {
            return new Vessel(race, null);
        }
        Craft craft = race.ownBoat(name);
        return craft == null ? null : new Vessel(race, craft);
    }

    int id() {
        return craft == null ? race.seat() : craft.id();
    }

    String name() {
        return craft == null ? race.side().name() : craft.name();
    }

    Hull hull() {
        return craft == null ? race.side().hull() : craft.hull();
    }

    int freeHands() {
        return craft == null ? race.side().freeHands() : craft.freeHands();
    }

    Cargo cargo() {
        return craft == null ? race.side().hold() : craft.cargo();
    }

    @Nullable
    Refusal checkUpright() {
        return craft == null || craft.isUpright() ? null : new BoatsRefusal.WrongStatus(craft.name(), craft.status());
    }

    @Nullable
    Refusal checkRoom(int figures, Cargo cargo) {
        return craft == null ? null : Checks.room(craft, figures, cargo);
    }

    Array<Newcomer> newcomers() {
        return race.newcomersIn(id());
    }

    /** How many could climb out of it. */
    public int leavers() {
        return freeHands() + newcomers().size();
    }

    /** The same vessel, later in the turn. */
    Vessel in(BoatsPosition later) {
        return new Vessel(later, later.craft(id()));
    }

    /** With more figures, each with so much MA left, and their loads. */
    BoatsPosition joinedBy(Seq<Double> maLeft, Cargo cargo) {
        int figures = maLeft.size();
        BoatsPosition joined = craft == null
                ? race.with(race.side().joinedBy(figures).holding(cargo().plus(cargo)))
                : race.with(craft.loaded(figures, cargo).employing(figures));
        return joined.withNewcomers(race.newcomers().appendAll(maLeft.map(ma -> new Newcomer(id(), ma))));
    }

    /** Without some of its free hands, some of its newcomers, and their loads. */
    BoatsPosition leftBy(int free, Array<Newcomer> newcomers, Cargo cargo) {
        int busy = newcomers.size();
        BoatsPosition left = craft == null
                ? race.with(race.side().leftBy(free + busy).employing(-busy).holding(cargo().minus(cargo)))
                : race.with(craft.unloaded(free + busy, cargo).employing(-busy));
        return busy == 0 ? left : left.withNewcomers(newcomers.foldLeft(race.newcomers(), Array::remove));
    }
}
