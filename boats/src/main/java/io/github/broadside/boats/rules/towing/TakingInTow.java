package io.github.broadside.boats.rules.towing;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Umpire;
import org.jspecify.annotations.Nullable;

/** Fixing a line between two boats, which takes the turn of a hand in each. */
public record TakingInTow(BoatsPosition race, Craft tug, Craft towed) implements Order {
    @Override
    public @Nullable Refusal check() {
        if (tug.id() == towed.id()) {
            return new Refusals.RepeatedName(tug.name());
        }
        if (!towed.isUpright()) {
            return new BoatsRefusal.WrongStatus(towed.name(), towed.status());
        }
        if (race.isOnALine(tug) || race.isOnALine(towed)) {
            return new BoatsRefusal.OnALine(race.isOnALine(tug) ? tug.name() : towed.name());
        }
        return Towing.checkLines(tug.hull(), tug.freeHands(), towed.hull(), towed.freeHands())
                .getOrNull();
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        umpire.tell(new VesselEvent.TakenInTow(tug.name(), towed.name()));
        return race.with(tug.tethered(new Craft.Tether(towed.id(), true)).employing(1))
                .with(towed.tethered(new Craft.Tether(tug.id(), false)).employing(1));
    }
}
