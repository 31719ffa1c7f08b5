package io.github.broadside.fleet.bot;

import io.github.broadside.core.Menu;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.Dice;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetAction.Warp;
import io.github.broadside.fleet.FleetRules.Sequence;
import io.github.broadside.fleet.forms.Course;
import io.github.broadside.fleet.forms.Plotter;
import io.github.broadside.fleet.forms.SailingMenu;
import io.github.broadside.fleet.rules.sailing.Sailing;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Lookout;
import io.github.broadside.fleet.state.SeaRoom;
import io.github.broadside.fleet.state.Vessel;

/** {@link Steering} looks one move ahead, so with its bow to a shore a ship could swing to and fro for ever. This gets it off. */
final class LeeShore {
    /** A move shorter than this, in inches, makes no way. */
    private static final double WAY = 1;

    /** In a phased battle there is nothing to wait for with the enemy further off than this, in inches. */
    private static final double IN_TOUCH = 14;

    private static final int TRIES = 40;

    private LeeShore() {}

    /** The planned move if it makes way, finds a target or waits to some purpose. Otherwise any that does better, or a warp. */
    static FleetAction unlessStuck(FleetPosition battle, SeaRoom sea, Sail planned, Point enemy, Dice luck) {
        Vessel ship = sea.ship();
        Hull end = Sailing.end(ship.hull(), planned);
        if (makesWay(ship, end) || Lookout.from(ship.at(end), battle).targets().nonEmpty()) {
            return planned;
        }
        if (sea.isBoxedIn()) {
            Menu<Warp> warps = SailingMenu.warps(battle, ship);
            return warps.isEmpty() ? planned : warps.pick(luck);
        }
        boolean idle = planned.orders().isEmpty()
                && battle.rules().sequence() == Sequence.PHASED
                && enemy.distanceTo(ship.centre()) > IN_TOUCH;
        boolean restless = idle || luck.below(100) < 100 * Horizon.impatience(battle);
        return sea.hasRoomAhead(end, WAY) && !restless ? planned : anyWayOut(battle, sea, planned, luck);
    }

    private static Sail anyWayOut(FleetPosition battle, SeaRoom sea, Sail planned, Dice luck) {
        Vessel ship = sea.ship();
        int turns = Allowance.turns(ship, battle.rules());
        Sail swing = planned;
        for (int tries = 0; tries < TRIES; tries++) {
            Course course = Course.ALL.get(luck.below(Course.ALL.size()));
            Sail move = course.turns() > turns
                    ? null
                    : new Plotter(sea, Allowance.inches(ship, battle.rules())).plot(course);
            if (move != null && makesWay(ship, Sailing.end(ship.hull(), move))) {
                return move;
            }
            swing = move == null || move.orders().isEmpty() ? swing : move;
        }
        return swing;
    }

    private static boolean makesWay(Vessel ship, Hull end) {
        return end.centre().distanceTo(ship.centre()) >= WAY;
    }
}
