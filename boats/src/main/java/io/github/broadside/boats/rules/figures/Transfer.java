package io.github.broadside.boats.rules.figures;

import static io.github.broadside.boats.rules.general.Checks.or;

import io.github.broadside.boats.CrewEvent;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import org.jspecify.annotations.Nullable;

/** Figures climb between the ship and a boat alongside, and can be put to no work until the next turn. */
public record Transfer(BoatsPosition race, Craft craft, int figures, boolean intoShip) implements Order {
    @Override
    public @Nullable Refusal check() {
        Refusal refusal = Checks.hands(
                figures, 1, intoShip ? craft.freeHands() : race.side().freeHands());
        refusal = or(refusal, () -> intoShip ? null : Checks.room(craft, figures, Cargo.NONE));
        return or(refusal, () -> Checks.alongside(race, craft));
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        Side side = race.side();
        if (intoShip) {
            umpire.tell(new CrewEvent.Transferred(figures, craft.name(), side.name()));
            return race.with(craft.unloaded(figures, Cargo.NONE)).with(side.joinedBy(figures));
        }
        umpire.tell(new CrewEvent.Transferred(figures, side.name(), craft.name()));
        return race.with(craft.loaded(figures, Cargo.NONE).employing(figures)).with(side.leftBy(figures));
    }
}
