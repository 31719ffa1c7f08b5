package io.github.broadside.boats.forms;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.rules.towing.ShipMove;
import io.github.broadside.boats.rules.towing.TowingTheShip;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Menu;
import io.github.broadside.core.table.Angle;
import io.vavr.collection.Array;
import io.vavr.collection.List;

/** The orders on offer for the ship: a tow, her anchor, her sails and a prize. */
public final class ShipMenu {
    /** Degrees of swing before a pull. A swing is paid for, so a wider one takes more than a turn. */
    private static final double[] SWINGS = {0, 5, -5, 15, -15, 25, -25};

    /** Points of turn before a run under sail. */
    private static final int[] TURNS = {0, 1, -1, 2, -2};

    private static final double[] STRETCHES = {1, 0.5, 0};
    private static final Array<BoatsAction> WITH_SAILS =
            Array.of(new BoatsAction.HeaveTo(), new BoatsAction.TakePrize());

    private ShipMenu() {}

    /** Another menu, followed by these orders. */
    static Menu<BoatsAction> after(Menu<BoatsAction> before, BoatsPosition race) {
        Menu<BoatsAction> menu = before;
        Side side = race.side();
        boolean anchored = side.ship().way() == Way.ANCHORED;
        if (mayTow(race)) {
            menu = menu.and(tows(race));
        }
        if (!side.anchorWorked() && side.freeHands() > 0) {
            menu = menu.and(anchored ? new BoatsAction.WeighAnchor() : new BoatsAction.DropAnchor());
        }
        if (side.ship().hasSails()) {
            menu = menu.and(courses(race)).and(BoatsMenu.offer(race, WITH_SAILS.size(), WITH_SAILS::get));
        }
        boolean onALine = side.towingOn().isDefined() || race.rival().towingOn().isDefined();
        return onALine && side.crew() > 0 ? menu.and(new BoatsAction.SlipTow()) : menu;
    }

    /** Each turn, followed by all the headway that is left, half of it, or none. */
    public static Menu<BoatsAction> courses(BoatsPosition race) {
        return BoatsMenu.offerOnce(race, TURNS.length * STRETCHES.length, slot -> {
            int points = TURNS[slot / STRETCHES.length];
            double reach = Math.max(0, ShipMove.ma(race) - Math.abs(points)) * Allowance.INCHES_PER_MA;
            return new BoatsAction.Sail(Course.START
                    .port(points * race.point())
                    .then(new Course.Run(reach * STRETCHES[slot % STRETCHES.length])));
        });
    }

    /** Straight for the line, or swinging either way from the present heading, at full or half stretch. */
    private static Menu<BoatsAction> tows(BoatsPosition race) {
        Angle present = race.side().lines().outward(race.side().hull());
        return BoatsMenu.offerOnce(race, 2 * (SWINGS.length + 1), slot -> {
            Angle heading = slot < 2 ? Angle.EAST : present.turned(SWINGS[slot / 2 - 1]);
            return new TowingTheShip(race, List.empty())
                    .reach(heading)
                    .map(reach -> Places.trimmed(slot % 2 == 0 ? reach : reach / 2))
                    .map(inches -> new BoatsAction.Tow(List.of(new BoatsAction.Pull(heading, inches))))
                    .getOrNull();
        });
    }

    static boolean mayTow(BoatsPosition race) {
        return race.side().ship().way() != Way.ANCHORED
                && TowingTheShip.tugs(race).size() >= Towing.BOATS;
    }
}
