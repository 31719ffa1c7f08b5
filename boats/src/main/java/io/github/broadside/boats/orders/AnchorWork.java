package io.github.broadside.boats.orders;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.race.Race;
import io.github.broadside.boats.race.Side;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import org.jspecify.annotations.Nullable;

/** Weighing or dropping the anchor: one hand's turn, and once a turn. */
record AnchorWork(Race race, boolean drop) implements Order {
    @Override
    public @Nullable Refusal refusal() {
        Side side = race.side();
        if (drop == (side.ship().way() == Way.ANCHORED)) {
            return new BoatsRefusal.NothingToDo(drop ? "the anchor is down already" : "the anchor is not down");
        }
        return side.anchorWorked() ? new BoatsRefusal.TurnSpent(side.name()) : Checks.hands(1, 1, side.freeHands());
    }

    @Override
    public Race carryOut(Umpire umpire) {
        umpire.tell(new VesselEvent.AnchorWorked(race.side().name(), drop));
        return race.with(race.side().afterAnchorWork(drop ? Way.ANCHORED : Way.UNDER_WAY));
    }
}
