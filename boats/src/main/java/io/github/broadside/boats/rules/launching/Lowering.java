package io.github.broadside.boats.rules.launching;

import static io.github.broadside.boats.rules.general.Checks.or;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.capsizing.Overboard;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Davits;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Motion;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Shape.Hull;
import org.jspecify.annotations.Nullable;

/** Lowering a boat, which takes its turn, or Abandon Ship, which does not. */
public record Lowering(BoatsPosition race, Craft craft, Hull place, int figures, boolean abandonShip) implements Order {
    @Override
    public @Nullable Refusal check() {
        if (craft.status() != Status.STOWED) {
            return new BoatsRefusal.WrongStatus(craft.name(), craft.status());
        }
        if (craft.work().motion() != Motion.FREE) {
            return new BoatsRefusal.TurnSpent(craft.name());
        }
        Refusal refusal = Checks.hands(figures, abandonShip ? 1 : 0, race.side().freeHands());
        refusal = or(refusal, () -> Checks.room(craft, figures, Cargo.NONE));
        refusal = or(refusal, () -> Checks.clearWater(race, craft.name(), place, id -> false));
        return or(refusal, () -> Checks.alongside(race, craft.name(), place));
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        Craft launched =
                craft.loaded(figures, Cargo.NONE).at(place, race.waters().statusAt(place));
        Davits davits;
        if (abandonShip) {
            umpire.tell(new VesselEvent.ShipAbandoned(craft.name(), figures, place.centre()));
            davits = Davits.abandonShip();
        } else {
            umpire.tell(new VesselEvent.Lowered(craft.name(), figures, place.centre()));
            davits = Davits.lower(race.side().ship().way());
            launched = launched.with(Motion.HELD).employing(figures);
        }
        BoatsPosition after = race.with(race.side().leftBy(figures)).with(launched);
        boolean capsized = davits.in(race).by(race.seat(), craft.name()).roll(umpire) == Davits.Outcome.CAPSIZED;
        return capsized ? Overboard.capsize(after, launched, umpire) : after;
    }
}
