package io.github.broadside.boats.bot;

import static io.github.broadside.boats.rules.BoatsReferee.ifAllowed;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.rules.gunnery.Firing;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Gunnery;
import io.github.broadside.boats.seamanship.Lift;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.playbook.Weights;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** What a boat arms itself with, what it hunts, and what it fires at. */
record Gunlaying(BoatsPosition race, Craft craft, Weights habits) {
    /** The hands that keep a gun firing. */
    static final int GUNNERS = Gunnery.gunners(true);

    static boolean isArmed(Craft craft) {
        return craft.cargo().lightCannon() > 0 && Gunnery.check(craft.boat()).isEmpty();
    }

    /** The hands that it takes to fire each of a boat's guns that has not been fired. */
    static int gunners(Craft craft) {
        return craft.guns()
                .foldLeft(0, (sum, gun) -> sum + (gun.firedThisTurn() ? 0 : Gunnery.gunners(gun.firedLastTurn())));
    }

    /** Whether the hold has a cannon that it could fire, with so many figures to row and to serve one more. */
    boolean couldArm(int figures) {
        Boat boat = craft.boat();
        return race.side().hold().lightCannon() > 0
                && figures >= boat.minimumCrew() + GUNNERS * (craft.cargo().lightCannon() + 1)
                && boat.fits(Math.max(0, figures - boat.figures()), Cargo.LIGHT_CANNON)
                && isArmed(craft.loaded(0, Cargo.LIGHT_CANNON));
    }

    /** Takes that cannon on. */
    @Nullable
    BoatsAction arm(int figures) {
        int stevedores =
                Lift.of(Cargo.LIGHT_CANNON).stevedoresToFinish(race.rules().stevedoreLoads());
        var load = new BoatsAction.Load(
                craft.name(), Cargo.LIGHT_CANNON, stevedores, craft.gun().end(), true);
        return couldArm(figures) ? ifAllowed(race, load) : null;
    }

    boolean bearsOn(Craft quarry) {
        return Firing.checkAim(race, craft, craft.hull(), craft.gun().end(), quarry) == null;
    }

    /** The rival's boats that it can harm, the most tempting first. */
    Array<Craft> quarries() {
        return race.boats()
                .filter(other -> other.seat() != craft.seat() && other.isOnTable() && canHarm(other))
                .sorted(Comparator.comparingDouble(this::toughness));
    }

    /** A shot at the best of those that a gun bears on. */
    @Nullable
    BoatsAction shot() {
        boolean inLine = race.boats()
                .exists(other -> other.seat() != craft.seat()
                        && other.isOnTable()
                        && Math.abs(Bearings.toPort(craft.centre(), craft.heading(), other.centre()))
                                <= other.hull().reach());
        return inLine
                ? quarries()
                        .iterator()
                        .flatMap(quarry -> Option.of(shotAt(quarry)))
                        .getOrNull()
                : null;
    }

    @Nullable
    BoatsAction shotAt(Craft quarry) {
        return ifAllowed(race, new BoatsAction.Fire(craft.name(), quarry.name()));
    }

    Goal hunt(Craft quarry) {
        double share = Math.max(0.1, Math.min(1, habits.of(BoatsHabit.CLOSING)));
        return Aim.atRange(race, craft, quarry, share * race.rules().range(craft));
    }

    private double toughness(Craft quarry) {
        return quarry.boat().strength()
                + habits.of(BoatsHabit.FAR_QUARRY) * quarry.centre().distanceTo(craft.centre())
                - habits.of(BoatsHabit.ARMED_QUARRY) * quarry.cargo().lightCannon()
                - habits.of(BoatsHabit.LADEN_QUARRY) * quarry.cargo().goods();
    }

    boolean canHarm(Craft quarry) {
        return !Firing.isChangedBy(race.rules())
                || Firing.shot(race, craft, quarry.name()).odds().outcomes().exists(damage -> damage > 0);
    }
}
