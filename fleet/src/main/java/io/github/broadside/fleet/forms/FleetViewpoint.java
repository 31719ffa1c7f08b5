package io.github.broadside.fleet.forms;

import io.github.broadside.core.form.Viewpoint;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.state.FleetPosition;

/** The two fleets face each other across the table. */
public final class FleetViewpoint {
    private FleetViewpoint() {}

    public static Viewpoint of(FleetState state, int seat) {
        FleetPosition battle = FleetPosition.of(state);
        int side = battle.squadrons().get(seat).side();
        return (side == 0 ? Viewpoint.AS_LAID : Viewpoint.OPPOSITE)
                .ownFirst(
                        battle.vessels().size(), id -> battle.vessels().get(id).side() == side);
    }
}
