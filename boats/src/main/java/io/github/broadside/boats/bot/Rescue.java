package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Close by a boat that has nobody to row it, for some hands to swim or wade across. */
record Rescue(Hull derelict, Point mark) implements Goal {
    /** The fewest that are worth sending, since they are enough to row any boat. */
    static final int BOARDERS = 2;

    /** From this near a swimmer is across in a turn, though the boat drifts. */
    private static final double CLOSE = 1.75;

    private static final double SWIMMABLE = 3;
    private static final double[] BEARINGS = {0, 20, -20, 40, -40, 65, -65, 90, -90};
    private static final double[] DIVES = {1.4, 0.6};

    /** In a large flotilla, only so many boats are asked for a hand. */
    private static final int MOST_GIVERS = 16;

    static Rescue of(BoatsPosition race, Craft craft, Point place) {
        Hull derelict = race.boats()
                .find(other -> other.isOnTable() && other.centre().equals(place))
                .get()
                .hull();
        Point from = craft.isOnTable() ? craft.centre() : race.side().hull().centre();
        return new Rescue(derelict, derelict.nearestPointTo(from).towards(from, CLOSE));
    }

    /** Sends one more hand over the side, from any vessel that can spare one, to a boat near it that has no crew. */
    static @Nullable BoatsAction handOver(BoatsPosition race, List<Task> tasks) {
        for (Task taker : tasks) {
            Craft craft = taker.craft;
            if (!craft.isOnTable()
                    || craft.boat().isCrewed()
                    || taker.crew >= Math.min(Towing.ROWERS, craft.boat().capacity())
                    || (craft.isUpright() && race.isAlongside(craft))) {
                continue;
            }
            BoatsAction dive =
                    race.side().crew() > 1 && taker.crew <= craft.boat().minimumCrew()
                            ? dive(race, race.side().name(), race.side().hull(), craft)
                            : null;
            for (Task giver : tasks.subList(0, Math.min(tasks.size(), MOST_GIVERS))) {
                Boat boat = giver.craft.boat();
                if (dive == null && boat.figures() > Math.max(boat.minimumCrew(), taker.crew + 1)) {
                    dive = dive(race, giver.craft.name(), giver.craft.hull(), craft);
                }
            }
            if (dive != null) {
                return dive;
            }
        }
        return null;
    }

    private static @Nullable BoatsAction dive(BoatsPosition race, String vessel, Hull from, Craft taker) {
        Hull to = taker.hull();
        if (!from.isWithin(SWIMMABLE, to) || taker.boat().roomForFigures() == 0) {
            return null;
        }
        boolean wadeable = race.waters().isByShore(to);
        Point side = from.nearestPointTo(to.centre());
        Angle across = side.directionTo(to.centre());
        return Array.ofAll(BEARINGS)
                .flatMap(bearing -> Array.ofAll(DIVES)
                        .map(inches ->
                                side.moved(across.turned(bearing), inches).rounded()))
                .filter(place -> wadeable || !race.waters().hasFooting(place))
                .sortBy(place -> to.gapTo(place))
                .<BoatsAction>map(place -> new BoatsAction.GetOut(vessel, place, false))
                .find(order -> BoatsReferee.allows(race, order))
                .getOrNull();
    }

    @Override
    public boolean isReached(Hull hull) {
        return hull.isWithin(CLOSE, derelict);
    }

    @Override
    public Angle lie(Hull hull) {
        return hull.heading();
    }

    @Override
    public double drawback(Hull hull) {
        return Math.abs(hull.gapTo(derelict) - Shore.BASE);
    }

    @Override
    public int handsWanted() {
        return BOARDERS;
    }
}
