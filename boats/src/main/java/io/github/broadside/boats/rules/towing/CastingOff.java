package io.github.broadside.boats.rules.towing;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Lines;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import org.jspecify.annotations.Nullable;

/** Letting a boat's line go, which is free. */
public record CastingOff(BoatsPosition race, Craft craft) implements Order {
    @Override
    public @Nullable Refusal check() {
        return race.isOnALine(craft) ? null : new BoatsRefusal.NothingToDo(craft.name() + " has no lines");
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        umpire.tell(new VesselEvent.LinesCastOff(craft.name()));
        Craft other = race.partnerOf(craft);
        return (other == null ? race : race.with(other.tethered(null)))
                .with(craft.with(Lines.NONE).tethered(null));
    }
}
