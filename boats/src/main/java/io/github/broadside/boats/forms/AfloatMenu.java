package io.github.broadside.boats.forms;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.rules.cargo.Chaining;
import io.github.broadside.boats.rules.figures.Vessel;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.Menu;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;

/** The orders on offer to a boat that is afloat or beached. */
record AfloatMenu(BoatsPosition race, Craft craft) {
    private static final Menu<BoatsAction> NOTHING = Menu.empty();

    /** How far a hull may lie off the line of the keel, and still be aimed at. */
    private static final double NEAR_MISS = 0.25;

    static Menu<BoatsAction> of(BoatsPosition race, Craft craft) {
        var offers = new AfloatMenu(race, craft);
        Menu<BoatsAction> menu = craft.canRow() ? Courses.of(race, craft) : NOTHING;
        if (race.isOnALine(craft)) {
            menu = menu.and(new BoatsAction.CastOff(craft.name()));
        } else if (craft.freeHands() > 0) {
            menu = offers.withTows(menu);
        }
        if (craft.isTied() || race.side().hull().isWithin(Towing.LINE, craft.hull())) {
            menu = menu.and(AlongsideMenu.of(race, craft));
        }
        if (craft.freeHands() > 0 && craft.cargo().lightCannon() > 0) {
            menu = offers.withShots(menu);
        }
        boolean byTheShore = craft.status() == Status.BEACHED || race.waters().isByShore(craft.hull());
        return byTheShore ? menu.and(offers.byTheShore()) : menu;
    }

    private Menu<BoatsAction> withTows(Menu<BoatsAction> before) {
        Menu<BoatsAction> menu = before;
        for (int i = 0; i < race.boats().size(); i++) {
            Craft other = race.boats().get(i);
            if (other.seat() == craft.seat()
                    && other.id() != craft.id()
                    && other.freeHands() > 0
                    && !race.isOnALine(other)
                    && other.hull().isWithin(Towing.LINE, craft.hull())) {
                menu = menu.and(
                        BoatsMenu.offer(race, 1, slot -> new BoatsAction.TakeInTow(craft.name(), other.name())));
            }
        }
        return menu;
    }

    private Menu<BoatsAction> withShots(Menu<BoatsAction> before) {
        Menu<BoatsAction> menu = before;

        for (int i = 0; i < race.boats().size(); i++) {
            Craft target = race.boats().get(i);
            if (target.seat() != craft.seat() && target.isOnTable() && isAboutTheKeel(target.hull())) {
                menu = menu.and(BoatsMenu.offer(race, 1, slot -> new BoatsAction.Fire(craft.name(), target.name())));
            }
        }
        return menu;
    }

    /** Whether a hull is near enough to the line of the boat's keel to be worth aiming at. */
    private boolean isAboutTheKeel(Hull hull) {
        double east = hull.centre().x() - craft.centre().x();
        double north = hull.centre().y() - craft.centre().y();
        return Math.abs(east * craft.heading().dy() - north * craft.heading().dx()) <= hull.reach() + NEAR_MISS
                && hull.centre().distanceTo(craft.centre())
                        <= craft.hull().reach() + race.rules().range(craft) + hull.reach();
    }

    /** Chains to and from the nearest goods, and a figure sent toward them or straight ashore. */
    private Menu<BoatsAction> byTheShore() {
        Hull hull = craft.hull();
        return BoatsMenu.offer(race, new Vessel(race, craft).leavers() == 0 ? 2 : 5, slot -> {
            if ((slot == 1 && craft.cargo().isEmpty())
                    || (slot == 4 && craft.cargo().goods() == 0)) {
                return null;
            }
            BoatsState.Heap heap = Places.nearestGoods(race, hull.centre());
            if (slot == 0) {
                return heap == null || !hull.isWithin(Chaining.reach(race, craft), Figure.baseAt(heap.at()))
                        ? null
                        : chainAboard(heap);
            }
            Point inland = Places.inland(race, hull);
            if (slot == 1) {
                return new BoatsAction.ChainAshore(craft.name(), inland, craft.cargo());
            }
            if (slot == 2) {
                Point towardGoods = heap == null
                        ? inland
                        : hull.nearestPointTo(heap.at()).towards(heap.at(), 2).rounded();
                return towardGoods.equals(inland) ? null : new BoatsAction.GetOut(craft.name(), towardGoods, false);
            }
            return new BoatsAction.GetOut(craft.name(), inland, slot == 4);
        });
    }

    private BoatsAction chainAboard(BoatsState.Heap heap) {
        int goods = Math.min(heap.cargo().goods(), craft.boat().roomForLoads());
        return new BoatsAction.ChainAboard(craft.name(), heap.at(), Cargo.loads(goods), End.PROW);
    }
}
