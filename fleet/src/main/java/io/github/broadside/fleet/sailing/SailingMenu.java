package io.github.broadside.fleet.sailing;

import io.github.broadside.core.Menu;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetAction.Warp;
import io.github.broadside.fleet.battle.Allowance;
import io.github.broadside.fleet.battle.Battle;
import io.github.broadside.fleet.battle.Vessel;
import io.github.broadside.fleet.battle.Waiting;
import io.vavr.collection.Array;
import org.jspecify.annotations.Nullable;

/** The moves on offer: every course and warp, for every ship that is waiting. */
public final class SailingMenu {
    private static final int COURSES = Course.ALL.size();
    private static final int SLOTS_A_SHIP = COURSES + Warping.ON_OFFER;

    private SailingMenu() {}

    public static Menu<FleetAction> of(Battle battle) {
        Array<Waiting> waiting = battle.turn().waiting();
        return Menu.lazy(waiting.size() * SLOTS_A_SHIP, slot -> {
            Vessel ship = battle.vessels().get(waiting.get(slot / SLOTS_A_SHIP).ship());
            int choice = slot % SLOTS_A_SHIP;
            return choice < COURSES
                    ? sail(battle, ship, Course.ALL.get(choice))
                    : Warping.offer(battle, ship, choice - COURSES);
        });
    }

    /** The warps on offer to one ship. */
    public static Menu<Warp> warps(Battle battle, Vessel ship) {
        return Menu.lazy(Warping.ON_OFFER, bearing -> Warping.offer(battle, ship, bearing));
    }

    private static @Nullable Sail sail(Battle battle, Vessel ship, Course course) {
        if (course.turns() > Allowance.turns(ship, battle.rules())) {
            return null;
        }
        int move = Allowance.inches(ship, battle.rules());
        double longest = (course.firstRun() + course.lastRun()) * move / 4.0;
        return course.plot(SeaRoom.within(longest, ship, battle), move);
    }
}
