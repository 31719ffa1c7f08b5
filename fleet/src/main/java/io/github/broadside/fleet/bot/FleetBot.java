package io.github.broadside.fleet.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.playbook.Weights;
import io.github.broadside.dice.Dice;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.SeaRoom;
import io.github.broadside.fleet.state.Vessel;

/** The game's own bot. It orders its ships one by one: {@link Steering} sails them, and the {@link Gunner} picks their targets. */
public final class FleetBot implements Bot<FleetState, FleetAction> {
    static final Weights HABITS =
            Weights.guessed(FleetHabit.values()).tunedIn(FleetBot.class.getResource("heuristic.properties"));

    /** With the weights that were tuned. */
    public static final FleetBot TUNED = new FleetBot(HABITS);

    private final Weights habits;

    FleetBot(Weights habits) {
        this.habits = habits;
    }

    @Override
    public FleetAction choose(Decision<FleetState, FleetAction> decision) {
        FleetPosition battle = FleetPosition.of(decision.view());
        if (!battle.turn().wantsOrders()) {
            // Only a position or a correction leaves a squadron with nothing to order.
            return Fleet.end();
        }
        return battle.phase() == Phase.FIRING
                ? Gunner.fire(battle, habits)
                : move(
                        battle,
                        battle.vessels().get(battle.turn().waiting().head().ship()),
                        decision.dice());
    }

    FleetAction move(FleetPosition battle, Vessel ship, Dice luck) {
        var horizon = new Horizon(battle, ship);
        SeaRoom sea = SeaRoom.round(ship, battle);
        Sail best = new Steering(battle, sea, horizon, luck, habits).best();
        return LeeShore.unlessStuck(battle, sea, best, horizon.quarry, luck);
    }
}
