package io.github.broadside.fleet.sailing;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.table.Unit;
import io.github.broadside.fleet.FleetAction.Helm;
import io.github.broadside.fleet.FleetAction.Warp;
import io.github.broadside.fleet.FleetEvent;
import io.github.broadside.fleet.FleetRefusal;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.battle.Battle;
import io.github.broadside.fleet.battle.Vessel;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Ships cannot go astern, so one that is boxed in may be hauled a short way in any direction instead of sailing. */
public final class Warping {
    /** Less water ahead than this, in inches, is no room. */
    private static final double LEAST_ROOM = 0.25;

    private static final int TURNS_ROUND = 8;

    /** The warps on the menu, in degrees from the bow: astern, on each quarter, and abeam. */
    private static final Array<Integer> BEARINGS = Array.of(180, 135, -135, 90, -90);

    static final int ON_OFFER = BEARINGS.size();

    private Warping() {}

    /** Whether the house rules let a ship warp at all. */
    public static boolean isAllowed(FleetRules rules) {
        return rules.warp().value() > 0;
    }

    /** Whether the ship has no room ahead, nor on any heading that it could turn to where it lies. */
    public static boolean isBoxedIn(SeaRoom sea) {
        return !hasRoom(sea, sea.ship().hull()) && !canTurnClear(sea, Helm.PORT) && !canTurnClear(sea, Helm.STARBOARD);
    }

    private static boolean canTurnClear(SeaRoom sea, Helm helm) {
        Hull hull = sea.ship().hull();
        for (int turns = 1; turns < TURNS_ROUND && sea.canTurn(hull, helm); turns++) {
            hull = helm.carryOut(hull);
            if (hasRoom(sea, hull)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasRoom(SeaRoom sea, Hull hull) {
        return sea.hasRoomAhead(hull, LEAST_ROOM);
    }

    public static Option<Refusal> check(Battle battle, Warp warp) {
        return battle.underOrders(warp.ship(), Phase.MOVEMENT)
                .fold(Option::some, ship -> battle.checkWaiting(ship).orElse(() -> check(battle, ship, warp.to())));
    }

    private static Option<Refusal> check(Battle battle, Vessel ship, Point to) {
        if (!isAllowed(battle.rules())) {
            return Option.some(new FleetRefusal.NoWarping());
        }
        if (!isBoxedIn(SeaRoom.round(ship, battle))) {
            return Option.some(new FleetRefusal.NotBoxedIn(ship.name()));
        }
        double limit = battle.rules().warp().in(Unit.INCHES);
        double distance = Math.min(ship.centre().distanceTo(to), Double.MAX_VALUE);
        if (!Tolerance.atMost(distance, limit)) {
            return Option.some(new FleetRefusal.TooFar(ship.name(), distance, limit));
        }
        return SeaRoom.within(distance, ship, battle)
                .checkSlide(ship.hull(), ship.centre().directionTo(to), distance, 0);
    }

    public static Battle apply(Battle battle, Warp warp, Umpire umpire) {
        Vessel ship = battle.ship(warp.ship());
        umpire.tell(new FleetEvent.Warped(ship.name(), ship.squadron(), ship.centre(), warp.to()));
        return battle.with(ship.at(ship.hull().at(warp.to())))
                .with(battle.turn().without(ship.id()));
    }

    /** The longest warp on one of the menu's bearings, if it is allowed and worth making. */
    static @Nullable Warp offer(Battle battle, Vessel ship, int bearing) {
        if (!isBoxedIn(SeaRoom.within(LEAST_ROOM, ship, battle))) {
            return null;
        }
        Angle direction = ship.hull().heading().turned(BEARINGS.get(bearing));
        double limit = battle.rules().warp().in(Unit.INCHES);
        double room = SeaRoom.within(limit, ship, battle).room(ship.hull(), direction, limit);
        // A hundredth is kept in hand, because the place is rounded.
        Point to = ship.centre().moved(direction, room - 0.01).rounded();
        return room >= LEAST_ROOM && check(battle, ship, to).isEmpty() ? new Warp(ship.name(), to) : null;
    }
}
