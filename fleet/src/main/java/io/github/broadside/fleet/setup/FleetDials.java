package io.github.broadside.fleet.setup;

import io.github.broadside.core.Dials;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetEdit;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.Ship;
import io.github.broadside.fleet.state.FleetPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What a host can correct. */
public final class FleetDials {
    private FleetDials() {}

    public static Seq<Dials<FleetState>> of(FleetPosition battle) {
        FleetEdit edit = Fleet.edit();
        Seq<Phase> phases = Vector.of(Phase.values());
        Seq<String> turns =
                battle.squadrons().flatMap(asked -> phases.map(phase -> asked.name() + " " + Kinds.of(phase)));
        return battle.ships()
                .map(ship -> of(ship, battle, edit))
                .prepend(Dials.<FleetState>of(Dials.GAME)
                        .number("round", battle.round(), edit::round)
                        .choice("initiative", battle.initiative(), battle.sides(), edit::initiative)
                        .choice(
                                "turn",
                                battle.turn().squadron() * phases.size()
                                        + battle.phase().ordinal(),
                                turns,
                                turn -> edit.turnOf(turn / phases.size(), phases.get(turn % phases.size()))));
    }

    private static Dials<FleetState> of(Ship ship, FleetPosition battle, FleetEdit edit) {
        String name = ship.name();
        Dials<FleetState> dials = Dials.<FleetState>of(name)
                .place(Option.some(ship.hull().centre()), to -> edit.move(name, to))
                .heading(ship.hull().heading(), heading -> edit.face(name, heading))
                .number("masts", ship.masts(), masts -> edit.masts(name, masts))
                .flag("sunk", !ship.isAfloat(), sunk -> edit.sunk(name, sunk));
        if (FleetInspection.isSimultaneous(battle)) {
            dials = dials.choice("due to be", ship.conditionDue(), due -> edit.conditionDue(name, due));
        }
        return ship.squadron() == battle.turn().squadron()
                ? dials.flag(
                        "acted", !battle.turn().isWaiting(battle.ship(name).id()), acted -> edit.acted(name, acted))
                : dials;
    }
}
