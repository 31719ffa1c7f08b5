package io.github.broadside.boats.rules.figures;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Shape.Hull;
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

    BoatsPosition joinedBy(int figures, Cargo cargo) {
        return craft == null
                ? race.with(race.side().joinedBy(figures).holding(cargo().plus(cargo)))
                : race.with(craft.loaded(figures, cargo).employing(figures));
    }

    BoatsPosition leftByOne(Cargo cargo) {
        return craft == null
                ? race.with(race.side().leftBy(1).holding(cargo().minus(cargo)))
                : race.with(craft.unloaded(1, cargo));
    }
}
