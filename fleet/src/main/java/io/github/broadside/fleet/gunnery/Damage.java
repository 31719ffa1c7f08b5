package io.github.broadside.fleet.gunnery;

import io.github.broadside.core.Umpire;
import io.github.broadside.fleet.FleetEvent;
import io.github.broadside.fleet.battle.Allowance;
import io.github.broadside.fleet.battle.Battle;
import io.github.broadside.fleet.battle.Vessel;

/** Makes hits count: masts fall, a ship with none is a hulk, and a sunken one leaves the table. */
public final class Damage {
    private Damage() {}

    /** Counts what simultaneous fire has held over. */
    public static Battle countAll(Battle battle, Umpire umpire) {
        Battle after = battle;
        for (int id = 0; id < battle.vessels().size(); id++) {
            Vessel ship = battle.vessels().get(id);
            if (ship.conditionDue() != ship.condition()) {
                after = count(after, ship, umpire);
            }
        }
        return after;
    }

    static Battle count(Battle battle, Vessel struck, Umpire umpire) {
        Vessel ship = struck.settled();
        umpire.tell(
                switch (ship.condition()) {
                    case SUNK -> new FleetEvent.Sunk(ship.name(), ship.centre());
                    case HULK -> new FleetEvent.Dismasted(ship.name(), ship.centre());
                    default ->
                        new FleetEvent.MastsLost(
                                ship.name(), ship.centre(), struck.masts() - ship.masts(), ship.masts());
                });
        if (Allowance.isCrippled(ship, battle.rules()) && !Allowance.isCrippled(struck, battle.rules())) {
            umpire.tell(new FleetEvent.Crippled(ship.name()));
        }
        return battle.with(ship);
    }
}
