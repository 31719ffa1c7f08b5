package io.github.broadside.fleet.tactics;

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
import io.github.broadside.fleet.battle.Allowance;
import io.github.broadside.fleet.battle.Battle;
import io.github.broadside.fleet.battle.Vessel;
import io.github.broadside.fleet.battle.Waiting;
import io.github.broadside.fleet.gunnery.FiringMenu;
import io.github.broadside.fleet.sailing.Course;
import io.github.broadside.fleet.sailing.SailingMenu;
import io.vavr.collection.Array;

/** The game's own bot. It orders its ships one by one: {@link Helmsman} sails them, and it picks their targets itself. */
public final class Captain implements Bot<FleetState, FleetAction> {
    /** Sinking a hulk wins nothing, but clears the way. In masts. */
    private static final double HULK = 0.02;

    @Override
    public FleetAction choose(Decision<FleetState, FleetAction> decision) {
        Battle battle = Battle.of(decision.view());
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

    private static FleetAction move(Battle battle, Vessel ship, Dice luck) {
        Menu<Warp> warps = SailingMenu.warps(battle, ship);
        if (!warps.isEmpty()) {
            return warps.pick(luck);
        }
        Sail best = new Helmsman(battle, ship, Pilot.mark(battle, ship)).best(Course.ALL);
        return Pilot.unlessStuck(battle, ship, best, luck);
    }

    private static double worth(Battle battle, Fire fire) {
        Vessel ship = battle.ship(fire.ship());
        double worth = 0;
        for (Share share : fire.shares()) {
            Vessel target = battle.ship(share.target());
            int dice = share.dice().getOrElse(Allowance.dice(ship, battle.rules()));
            double range = ship.hull().gapTo(target.hull());
            if (target.conditionDue() == Condition.HULK) {
                worth += HULK * Toll.of(dice, range, 1);
            } else {
                worth += Toll.of(dice, range, target.conditionDue().masts());
            }
        }
        return worth;
    }
}
