package io.github.broadside.fleet.forms;

import io.github.broadside.core.Menu;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Unit;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetAction.Order;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetAction.Warp;
import io.github.broadside.fleet.rules.sailing.Warping;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.SeaRoom;
import io.github.broadside.fleet.state.Vessel;
import io.vavr.collection.Array;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The moves on offer to one ship: every course, and then every warp. */
public final class SailingMenu implements IntFunction<@Nullable FleetAction> {
    /** A course, with the orders that all ships share when they have their usual move and nothing cuts it short. */
    private record Offer(Course course, double lastInches, Array<Order> orders) {
        static Offer of(Course course) {
            double lastInches = Course.inches(course.lastRun(), Allowance.FULL_MOVE);
            return new Offer(course, lastInches, course.orders(Allowance.FULL_MOVE, lastInches));
        }
    }

    private static final Array<Offer> OFFERS = Course.ALL.map(Offer::of);

    /** The warps on the menu, in degrees from the bow: astern, on each quarter, and abeam. */
    private static final Array<Integer> BEARINGS = Array.of(180, 135, -135, 90, -90);

    private final FleetPosition battle;
    private final Vessel ship;
    private final int move;
    private final int turns;
    private @Nullable Plotter plotter;

    private SailingMenu(FleetPosition battle, Vessel ship) {
        this.battle = battle;
        this.ship = ship;
        this.move = Allowance.inches(ship, battle.rules());
        this.turns = Allowance.turns(ship, battle.rules());
    }

    /** The moves of every ship that is waiting. */
    static Menu<FleetAction> of(FleetPosition battle) {
        return Menu.byPiece(
                battle.turn().waiting().size(),
                OFFERS.size() + BEARINGS.size(),
                place -> waiting(battle, place).name(),
                place -> new SailingMenu(battle, waiting(battle, place)));
    }

    /** The warps on offer to one ship. */
    public static Menu<Warp> warps(FleetPosition battle, Vessel ship) {
        return Menu.sharing(BEARINGS.size(), () -> new SailingMenu(battle, ship)::warp);
    }

    private static Vessel waiting(FleetPosition battle, int place) {
        return battle.vessels().get(battle.turn().waiting().get(place).ship());
    }

    @Override
    public @Nullable FleetAction apply(int slot) {
        return slot < OFFERS.size() ? sail(OFFERS.get(slot)) : warp(slot - OFFERS.size());
    }

    private Plotter plotter() {
        if (plotter == null) {
            plotter = new Plotter(SeaRoom.within(Math.max(move, SeaRoom.LEAST_ROOM), ship, battle), move);
        }
        return plotter;
    }

    private @Nullable Sail sail(Offer offer) {
        double run = offer.course.turns() > turns ? Plotter.BLOCKED : plotter().lastRun(offer.course);
        if (run == Plotter.BLOCKED) {
            return null;
        }
        boolean isUsual = move == Allowance.FULL_MOVE && run == offer.lastInches;
        return new Sail(ship.name(), isUsual ? offer.orders : offer.course.orders(move, run));
    }

    /** The longest warp on one of the menu's bearings, if it is allowed and worth making. */
    private @Nullable Warp warp(int bearing) {
        if (!plotter().isBoxedIn()) {
            return null;
        }
        Angle direction = ship.hull().heading().turned(BEARINGS.get(bearing));
        double limit = battle.rules().warp().in(Unit.INCHES);
        double room = SeaRoom.within(limit, ship, battle).room(ship.hull(), direction, limit);
        // A hundredth is kept in hand, because the place is rounded.
        Point to = ship.centre().moved(direction, room - 0.01).rounded();
        return room >= SeaRoom.LEAST_ROOM && Warping.check(battle, ship, to).isEmpty()
                ? new Warp(ship.name(), to)
                : null;
    }
}
