package io.github.broadside.boats.rules.towing;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.text.Phrases;
import org.jspecify.annotations.Nullable;

/** Weighing the anchor, dropping it, or heaving to: one hand's turn, and once a turn. */
public record AnchorWork(BoatsPosition race, Way way) implements Order {
    @Override
    public @Nullable Refusal check() {
        Side side = race.side();
        Way now = side.ship().way();
        if (way == Way.UNDER_WAY && now != Way.ANCHORED) {
            return new BoatsRefusal.NothingToDo("the anchor is not down");
        }
        if (way != Way.UNDER_WAY && (now == way || now == Way.ANCHORED)) {
            return new BoatsRefusal.NothingToDo("the ship is " + Phrases.plain(now) + " already");
        }
        if (way == Way.HOVE_TO && !side.ship().hasSails()) {
            return new BoatsRefusal.CannotSail(side.name(), false);
        }
        return side.anchorWorked() ? new BoatsRefusal.TurnSpent(side.name()) : Checks.hands(1, 1, side.freeHands());
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        String ship = race.side().name();
        umpire.tell(
                way == Way.HOVE_TO
                        ? new VesselEvent.HoveTo(ship)
                        : new VesselEvent.AnchorWorked(ship, way == Way.ANCHORED));
        return race.with(race.side().afterAnchorWork(way));
    }
}
