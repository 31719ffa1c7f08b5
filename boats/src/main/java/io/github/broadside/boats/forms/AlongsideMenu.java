package io.github.broadside.boats.forms;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Lift;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.Menu;
import org.jspecify.annotations.Nullable;

/** The orders on offer to a boat that is within a line's length of its ship. */
record AlongsideMenu(BoatsPosition race, Craft craft) {
    /** Lines, figures and hoisting come first, and then cargo. */
    private static final int FIRST_CARGO = 6;

    private static final int UNLOADINGS = 3;
    private static final int LOADINGS = 4;

    static Menu<BoatsAction> of(BoatsPosition race, Craft craft) {
        if (race.handsAt(craft) == 0 && race.newcomers().isEmpty()) {
            return BoatsMenu.offer(race, craft.canMove() ? 1 : 0, slot -> new BoatsAction.Hoist(craft.name()));
        }
        var menu = new AlongsideMenu(race, craft);
        return BoatsMenu.offer(race, race.isAlongside(craft) ? FIRST_CARGO + menu.cargoSlots() : 1, menu::order);
    }

    /** A boat that is stowed can be loaded and unloaded where it is. */
    static Menu<BoatsAction> onDeck(BoatsPosition race, Craft craft) {
        var menu = new AlongsideMenu(race, craft);
        return BoatsMenu.offer(
                race,
                craft.name(),
                race.side().freeHands() == 0 ? 0 : menu.cargoSlots(),
                slot -> menu.order(FIRST_CARGO + slot));
    }

    private int cargoSlots() {
        if (race.side().hold().isEmpty()) {
            return craft.cargo().isEmpty() ? 0 : UNLOADINGS;
        }
        return UNLOADINGS + LOADINGS;
    }

    private @Nullable BoatsAction order(int slot) {
        String boat = craft.name();
        Cargo hold = race.side().hold();
        int shortOfOars = craft.boat().oars() - craft.boat().figures();
        return switch (slot) {
            case 0 -> craft.isTied() ? null : new BoatsAction.FixLines(boat);
            case 1 -> new BoatsAction.Embark(boat, 1);
            case 2 -> shortOfOars > 1 ? new BoatsAction.Embark(boat, shortOfOars) : null;
            case 3 -> new BoatsAction.Disembark(boat, 1);
            case 4 -> craft.freeHands() > 1 ? new BoatsAction.Disembark(boat, craft.freeHands()) : null;
            case 5 -> new BoatsAction.Hoist(boat);
            case 6 -> unload(turnsWorth(craft.cargo().goods()));
            case 7 -> unload(Cargo.LIGHT_CANNON);
            case 8 -> unload(Cargo.MEDIUM_CANNON);
            case 9 -> load(turnsWorth(Math.min(hold.goods(), craft.boat().roomForLoads())), End.PROW);
            case 10 -> load(Cargo.LIGHT_CANNON, End.PROW);
            case 11 -> load(Cargo.LIGHT_CANNON, End.STERN);
            default -> load(Cargo.MEDIUM_CANNON, End.PROW);
        };
    }

    private @Nullable BoatsAction unload(Cargo cargo) {
        boolean aboard = !cargo.isEmpty() && craft.cargo().includes(cargo);
        return aboard ? new BoatsAction.Unload(craft.name(), cargo, stevedores(cargo)) : null;
    }

    private @Nullable BoatsAction load(Cargo cargo, End gun) {
        boolean inTheHold = !cargo.isEmpty() && race.side().hold().includes(cargo);
        return inTheHold ? new BoatsAction.Load(craft.name(), cargo, stevedores(cargo), gun) : null;
    }

    /** As many of some goods as the free hands can shift in one turn. */
    private Cargo turnsWorth(int goods) {
        return Cargo.loads(Math.min(goods, race.handsAt(craft) * race.rules().stevedoreLoads()));
    }

    private int stevedores(Cargo cargo) {
        return Math.min(
                race.handsAt(craft),
                Lift.of(cargo).stevedoresToFinish(race.rules().stevedoreLoads()));
    }
}
