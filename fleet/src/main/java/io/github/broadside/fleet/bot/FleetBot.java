package io.github.broadside.fleet.bot;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Decision;
import io.github.broadside.core.Menu;
import io.github.broadside.dice.Dice;
import io.github.broadside.fleet.Condition;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetAction.Fire;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetAction.Share;
import io.github.broadside.fleet.FleetAction.Warp;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.forms.Course;
import io.github.broadside.fleet.forms.FiringMenu;
import io.github.broadside.fleet.forms.SailingMenu;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import io.github.broadside.fleet.state.Waiting;
import io.vavr.collection.Array;

/** The game's own bot. It orders its ships one by one: {@link Steering} sails them, and it picks their targets itself. */
public final class FleetBot implements Bot<FleetState, FleetAction> {
    /** Sinking a hulk wins nothing, but clears the way. In masts. */
    private static final double HULK = 0.02;

    @Override
    public FleetAction choose(Decision<FleetState, FleetAction> decision) {
        FleetPosition battle = FleetPosition.of(decision.view());
        if (!battle.turn().wantsOrders()) {
            // Only a position or a correction leaves a squadron with nothing to order.
            return new FleetAction.End();
        }
        Array<Waiting> waiting = battle.turn().waiting();
        if (battle.phase() == Phase.MOVEMENT) {
            return move(battle, battle.vessels().get(waiting.head().ship()), decision.dice());
        }
        // The ship with least choice fires first, so that the others can see what is left.
        Waiting next = waiting.filter(battle.turn()::canAct)
                .minBy(ship -> ship.targets().size())
                .get();
        return FiringMenu.of(battle, next)
                .iterator()
                .maxBy(fire -> worth(battle, fire))
                .get();
    }

    private static FleetAction move(FleetPosition battle, Vessel ship, Dice luck) {
        Menu<Warp> warps = SailingMenu.warps(battle, ship);
        if (!warps.isEmpty()) {
            return warps.pick(luck);
        }
        Sail best = new Steering(battle, ship, Wayfinding.mark(battle, ship)).best(Course.ALL);
        return Wayfinding.unlessStuck(battle, ship, best, luck);
    }

    private static double worth(FleetPosition battle, Fire fire) {
        Vessel ship = battle.ship(fire.ship());
        double worth = 0;
        for (Share share : fire.shares()) {
            Vessel target = battle.ship(share.target());
            int dice = share.dice().getOrElse(Allowance.dice(ship, battle.rules()));
            double range = ship.hull().gapTo(target.hull());
            if (target.conditionDue() == Condition.HULK) {
                worth += HULK * AverageDamage.of(battle, ship, dice, target, range, 1);
            } else {
                worth += AverageDamage.of(
                        battle, ship, dice, target, range, target.conditionDue().masts());
            }
        }
        return worth;
    }
}
