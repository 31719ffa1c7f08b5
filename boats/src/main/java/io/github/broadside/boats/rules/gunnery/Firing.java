package io.github.broadside.boats.rules.gunnery;

import io.github.broadside.boats.BoatsParts;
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
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Array;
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
        if (craft.guns().forAll(Craft.Gun::firedThisTurn)) {
            return new BoatsRefusal.AlreadyFired(craft.name());
        }
        Craft target = race.craft(targetId);
        if (target == null || target.seat() == craft.seat() || !target.isOnTable()) {
            return new BoatsRefusal.NotATarget(race.waters().names().nameOf(targetId));
        }
        Craft.Gun gun = craft.guns().get(gunFor(target));
        Refusal refusal = Checks.hands(gunners(gun), 1, craft.freeHands());
        return refusal != null ? refusal : checkAim(race, craft, craft.hull(), gun.end(), target);
    }

    /** Which cannon fires: of those that have not, one that bears, and of those one that takes the fewest gunners. */
    private int gunFor(Craft target) {
        Array<Craft.Gun> guns = craft.guns();
        if (guns.size() == 1) {
            return 0;
        }
        Array<Craft.Gun> ready = guns.reject(Craft.Gun::firedThisTurn).sortBy(Firing::gunners);
        return guns.indexOf(ready.find(gun -> checkAim(race, craft, craft.hull(), gun.end(), target) == null)
                .getOrElse(ready.head()));
    }

    /** The line along which a cannon at one end of a hull fires, out to its range. */
    public static Path lineOfFire(BoatsPosition race, Craft craft, Hull from, End gun) {
        return Path.of(
                gun.of(from), gun.of(from).moved(gun.outward(from), race.rules().range(craft)));
    }

    /** Why a cannon at one end of a boat would not reach a target from a place, if it would not. */
    public static @Nullable Refusal checkAim(BoatsPosition race, Craft craft, Hull from, End gun, Craft target) {
        int range = race.rules().range(craft);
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
        int damage = shot(race, craft, target.name()).roll(umpire);
        Craft struck = target.damaged(damage);

        int which = gunFor(target);
        End gun = craft.guns().get(which).end();
        Point muzzle = gun.of(craft.hull());
        double flight = Gunnery.flight(craft.hull(), gun, rules.range(craft), target.hull())
                .get();
        Point strike = muzzle.moved(gun.outward(craft.hull()), flight);
        int left = struck.boat().strength();
        umpire.tell(new VesselEvent.Fired(craft.name(), target.name(), muzzle, strike, damage, left));
        BoatsPosition after = race.with(
                        craft.fired(which).employing(gunners(craft.guns().get(which))))
                .with(struck);
        return struck.boat().isSunk() ? Overboard.sink(after, struck, umpire) : after;
    }

    /** The roll for one boat's shot at another. */
    public static Gunnery shot(BoatsPosition race, Craft craft, String target) {
        return Gunnery.shot().in(race).by(craft.seat(), craft.name()).at(target);
    }

    /** Whether a caller's own rule changes what a shot does. */
    public static boolean isChangedBy(BoatsRules rules) {
        return BoatsParts.TO_HIT.isChangedBy(rules) || BoatsParts.DAMAGE.isChangedBy(rules);
    }

    private static int gunners(Craft.Gun gun) {
        return Gunnery.gunners(gun.firedLastTurn());
    }
}
