package io.github.broadside.fleet;

import io.github.broadside.fleet.battle.Command;

/** One seat's ships. */
public sealed interface Squadron permits Command {
    /** Its name, which is also its seat's. */
    String name();

    /** The side that it fights for: 0 or 1. */
    int side();

    /** The seat that gives its orders: its own place in {@link FleetState#squadrons()}, until that seat concedes. */
    int seat();
}
