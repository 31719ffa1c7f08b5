package io.github.broadside.boats.rules.figures;

import static io.github.broadside.boats.rules.general.Checks.or;

import io.github.broadside.boats.CrewEvent;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Newcomer;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.vavr.collection.Array;
import org.jspecify.annotations.Nullable;

/** Figures climb between the ship and a boat alongside for 2 MA. Newcomers go first, which keeps the free hands free. */
public record Transfer(BoatsPosition race, Craft craft, int figures, boolean intoShip) implements Order {
    @Override
    public @Nullable Refusal check() {
        Refusal refusal = Checks.hands(figures, 1, from().leavers());
        refusal = or(refusal, () -> to().checkRoom(figures, Cargo.NONE));
        return or(refusal, () -> Checks.alongside(race, craft));
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        umpire.tell(new CrewEvent.Transferred(figures, from().name(), to().name()));
        Array<Newcomer> newcomers = from().newcomers().take(figures);
        Array<Double> maLeft = newcomers
                .map(Newcomer::ma)
                .padTo(figures, Figure.fullMa(race.rules(), false, false))
                .map(ma -> ma - Shore.BOARDING_MA);
        return to().in(from().leftBy(figures - newcomers.size(), newcomers, Cargo.NONE))
                .joinedBy(maLeft, Cargo.NONE);
    }

    private Vessel from() {
        return new Vessel(race, intoShip ? craft : null);
    }

    private Vessel to() {
        return new Vessel(race, intoShip ? null : craft);
    }
}
