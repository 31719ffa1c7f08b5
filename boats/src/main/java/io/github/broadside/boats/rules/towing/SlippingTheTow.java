package io.github.broadside.boats.rules.towing;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Letting the line between the ships go, which is free to either that has anybody on board. */
public record SlippingTheTow(BoatsPosition race) implements Order {
    @Override
    public @Nullable Refusal check() {
        return race.sides().exists(side -> side.towingOn().isDefined())
                ? Checks.hands(1, 1, race.side().crew())
                : new BoatsRefusal.NothingToDo("there is no line between the ships");
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        umpire.tell(new VesselEvent.LinesCastOff(race.side().name()));
        int tug = race.sides().indexWhere(side -> side.towingOn().isDefined());
        Side side = race.sides().get(tug);
        return race.with(tug, side.withSails(side.hasSailed(), Option.none()));
    }
}
