package io.github.broadside.fleet.state;

import io.github.broadside.fleet.FleetParts;
import io.github.broadside.fleet.FleetRules;

/** What its masts let a ship do in one turn, with both of the author's optional rules. */
public final class Allowance {
    /** In inches. */
    public static final int FULL_MOVE = 6;

    private static final int TURNS_PLUS_MASTS = 6;
    private static final int CRIPPLED_MOVE = 3;
    private static final int CRIPPLED_TURNS = 1;

    private Allowance() {}

    public static int inches(Vessel ship, FleetRules rules) {
        if (ship.masts() == 0) {
            return 0;
        }
        return FleetParts.MOVE.value(rules, ship, isCrippled(ship, rules) ? CRIPPLED_MOVE : FULL_MOVE);
    }

    /** Turns of 45 degrees. A small ship is handier, and a big one is no handier for losing masts. */
    public static int turns(Vessel ship, FleetRules rules) {
        if (ship.masts() == 0) {
            return 0;
        }
        int turns = isCrippled(ship, rules) ? CRIPPLED_TURNS : TURNS_PLUS_MASTS - ship.startingMasts();
        return FleetParts.TURNS.value(rules, ship, commands(ship, rules) ? turns + 1 : turns);
    }

    public static int dice(Vessel ship, FleetRules rules) {
        if (ship.masts() == 0) {
            return 0;
        }
        return FleetParts.GUNS.value(rules, ship, commands(ship, rules) ? ship.masts() + 1 : ship.masts());
    }

    public static boolean isCrippled(Vessel ship, FleetRules rules) {
        int lost = ship.startingMasts() - ship.masts();
        return ship.masts() > 0 && 2 * lost >= ship.startingMasts() && rules.crippledShips();
    }

    public static boolean commands(Vessel ship, FleetRules rules) {
        return ship.isCommandShip() && ship.masts() > 0 && rules.commandShips();
    }
}
