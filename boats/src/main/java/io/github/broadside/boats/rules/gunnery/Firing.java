package io.github.broadside.boats.rules.gunnery;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.capsizing.Overboard;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.BoatRefusal;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Gunnery;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A shot from a light cannon, along the keel from the end at which it is stowed. */
public record Firing(BoatsPosition race, Craft craft, int targetId) implements Order {
    @Override
    public @Nullable Refusal check() {
        Option<BoatRefusal> unarmed = Gunnery.check(craft.boat());
        if (unarmed.isDefined()) {
            return unarmed.get();
        }
        if (craft.gun().firedThisTurn()) {
            return new BoatsRefusal.AlreadyFired(craft.name());
        }
        Craft target = race.craft(targetId);
        if (target == null || target.seat() == craft.seat() || !target.isOnTable()) {
            return new BoatsRefusal.NotATarget(race.waters().names().nameOf(targetId));
        }
        Refusal refusal = Checks.hands(gunners(), 1, craft.freeHands());
        return refusal != null ? refusal : checkAim(race, craft, craft.hull(), target);
    }

    /** Why a boat's cannon would not reach a target from a place, if it would not. */
    public static @Nullable Refusal checkAim(BoatsPosition race, Craft craft, Hull from, Craft target) {
        End gun = craft.gun().end();
        int range = race.rules().gunRange();
        Option<Double> flight = Gunnery.flight(from, gun, range, target.hull());
        if (flight.isEmpty()) {
            return new BoatsRefusal.DoesNotBear(craft.name(), gun, target.name(), range);
        }
        Point muzzle = gun.of(from);
        Point strike = muzzle.moved(gun.outward(from), flight.get());
        String vessel = race.vessel(
                muzzle,
                flight.get(),
                id -> id == craft.id() || id == target.id(),
                hull -> hull.crosses(muzzle, strike));
        if (vessel != null) {
            return new BoatsRefusal.Masked(target.name(), vessel);
        }
        boolean overLand = race.waters().anyLand(land -> land.crosses(muzzle, strike));
        return overLand ? new BoatsRefusal.Masked(target.name(), "the land") : null;
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        Craft target = Objects.requireNonNull(race.craft(targetId));
        BoatsRules rules = race.rules();
        int damage = shot(rules).by(craft.seat(), craft.name()).roll(umpire);
        Craft struck = target.damaged(damage);

        End gun = craft.gun().end();
        Point muzzle = gun.of(craft.hull());
        double flight = Gunnery.flight(craft.hull(), gun, rules.gunRange(), target.hull())
                .get();
        Point strike = muzzle.moved(gun.outward(craft.hull()), flight);
        int left = struck.boat().strength();
        umpire.tell(new VesselEvent.Fired(craft.name(), target.name(), muzzle, strike, damage, left));
        BoatsPosition after = race.with(craft.fired().employing(gunners())).with(struck);
        return struck.boat().isSunk() ? Overboard.sink(after, struck, umpire) : after;
    }

    /** The roll for a shot, under some house rules. */
    public static Gunnery shot(BoatsRules rules) {
        return Gunnery.shot().hittingOn(rules.gunHitsOn()).damageDie(rules.gunDamageDie());
    }

    private int gunners() {
        return Gunnery.gunners(craft.gun().firedLastTurn());
    }
}
