package io.github.broadside.boats.rules.launching;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.capsizing.Overboard;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Davits;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import org.jspecify.annotations.Nullable;

/** Taking a boat on board. Its figures join the crew, and its cargo stays in it until stevedores shift it. */
public record Hoisting(BoatsPosition race, Craft craft) implements Order {
    @Override
    public @Nullable Refusal check() {
        if (!craft.canMove()) {
            return new BoatsRefusal.TurnSpent(craft.name());
        }
        return Checks.alongside(race, craft);
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        Side side = race.side();
        Davits davits = Davits.hoist(side.ship().way()).in(race).by(race.seat(), craft.name());
        if (davits.roll(umpire) == Davits.Outcome.CAPSIZED) {
            return Overboard.capsize(race, craft, umpire);
        }
        Boat boat = craft.boat();
        umpire.tell(new VesselEvent.Hoisted(
                craft.name(), side.name(), boat.figures(), boat.cargo().goods()));
        Craft stowed = craft.emptied(Status.STOWED, null).loaded(0, boat.cargo());
        return race.withoutNewcomersIn(craft).with(stowed).with(side.joinedBy(boat.figures()));
    }
}
