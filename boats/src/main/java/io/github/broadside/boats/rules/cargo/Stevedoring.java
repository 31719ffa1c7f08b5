package io.github.broadside.boats.rules.cargo;

import static io.github.broadside.boats.rules.general.Checks.or;

import io.github.broadside.boats.CrewEvent;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Lift;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Cargo between the ship and a boat alongside or on deck: a turn's work for stevedores, from either vessel first. */
public record Stevedoring(
        BoatsPosition race, Craft craft, Cargo cargo, int stevedores, boolean shipsHands, boolean intoShip, End gun)
        implements Order {
    @Override
    public @Nullable Refusal check() {
        Refusal refusal = Checks.stocked(intoShip ? craft.cargo() : race.side().hold(), cargo);
        refusal = or(refusal, () -> intoShip ? null : Checks.room(craft, 0, cargo));
        refusal = or(refusal, () -> Checks.hands(stevedores, 1, race.handsAt(craft)));

        return or(refusal, () -> Checks.alongside(race, craft));
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        int loadsEach = race.rules().stevedoreLoads();
        Option<Craft.Sling> begun = craft.work()
                .sling()
                .filter(sling ->
                        sling.intoShip() == intoShip && sling.lift().cargo().equals(cargo));
        Lift before = begun.map(Craft.Sling::lift).getOrElse(() -> Lift.of(cargo));
        int working = Math.min(stevedores, before.stevedoresToFinish(loadsEach));
        Lift lift = before.worked(working, loadsEach);

        int fromBoat =
                shipsHands ? Math.max(0, working - race.side().freeHands()) : Math.min(working, craft.freeHands());
        Craft boat = craft.employing(fromBoat);
        Side side = race.side().employing(working - fromBoat);
        String from = intoShip ? boat.name() : side.name();
        String to = intoShip ? side.name() : boat.name();
        umpire.tell(new CrewEvent.StevedoresWorked(
                working, from, to, lift, craft.place().getOrElse(side.hull()).centre()));
        if (!lift.isDone()) {
            return race.with(side).with(boat.slinging(Option.some(new Craft.Sling(lift, intoShip))));
        }
        if (begun.isDefined()) {
            boat = boat.slinging(Option.none());
        }
        return intoShip
                ? race.with(side.holding(side.hold().plus(cargo))).with(boat.unloaded(0, cargo))
                : race.with(side.holding(side.hold().minus(cargo))).with(boat.loaded(cargo, gun));
    }
}
