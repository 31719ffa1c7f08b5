package io.github.broadside.boats.bot;

import static io.github.broadside.boats.rules.BoatsReferee.ifAllowed;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.forms.Places;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** What the bot does with figures that are ashore or swimming: fetch a load if their boat wants one, and get back in. */
record FigureErrands(BoatsPosition race, int shortfall) {
    private static final double[] DETOURS = {0, 30, -30, 60, -60, 90, -90};

    @Nullable
    BoatsAction next() {
        return race.figuresOf(race.seat())
                .iterator()
                .filter(figure -> figure.ma() > 0)
                .flatMap(figure -> Option.of(orderFor(figure)))
                .getOrNull();
    }

    /** The figures that left a boat and are not yet back. */
    Array<Figure> crewOf(Craft craft) {
        return race.outside().filter(figure -> figure.from() == craft.id());
    }

    /** How many more loads a boat should take, leaving room for its own figures and what they carry. */
    int wanted(Craft craft) {
        Array<Figure> crew = crewOf(craft);
        return Math.min(shortfall, craft.boat().roomForLoads() - 2 * crew.size() - crew.count(Figure::laden));
    }

    private @Nullable BoatsAction orderFor(Figure figure) {
        Craft own = race.craft(figure.from());
        if (own != null && own.status() == Status.CAPSIZED) {
            BoatsAction right = ifAllowed(race, new BoatsAction.Right(figure.name(), own.name()));
            return right != null ? right : approach(figure, own.hull());
        }
        boolean hasBoat = own != null && own.isUpright();
        if (own != null && hasBoat && !figure.swimming() && !figure.laden() && wanted(own) > 0) {
            BoatsState.Heap heap = Places.nearestGoods(race, figure.at());
            if (heap != null && race.waters().isByShore(own.hull())) {
                BoatsAction pickUp = ifAllowed(race, new BoatsAction.PickUp(figure.name()));
                return pickUp != null ? pickUp : approach(figure, Shape.circle(heap.at(), Shore.BASE / 4));
            }
        }
        Cargo load = Cargo.loads(figure.laden() ? 1 : 0);
        Craft refuge = own != null && hasBoat && own.boat().fits(1, load) && isWithinReach(figure, own)
                ? own
                : race.boatsOf(race.seat())
                        .filter(craft -> craft.isUpright() && craft.boat().fits(1, load))
                        .minBy(craft -> craft.hull().gapTo(figure.at()))
                        .getOrNull();
        Hull ship = race.side().hull();
        if (refuge == null
                || (!refuge.equals(own)
                        && ship.gapTo(figure.at()) < refuge.hull().gapTo(figure.at()))) {
            return board(figure, race.side().name(), ship);
        }
        return board(figure, refuge.name(), refuge.hull());
    }

    private boolean isWithinReach(Figure figure, Craft craft) {
        return figure.swimming() || race.waters().isByShore(craft.hull());
    }

    /** Gets in, along with every shipmate who left the same vessel and can get in too. */
    private @Nullable BoatsAction board(Figure figure, String vessel, Hull hull) {
        List<String> boarding = List.of(figure.name());
        if (!BoatsReferee.allows(race, new BoatsAction.Board(vessel, boarding))) {
            return approach(figure, hull);
        }
        for (Figure other : race.outside()) {
            boolean alike =
                    other.id() > figure.id() && other.from() == figure.from() && other.laden() == figure.laden();
            if (alike && BoatsReferee.allows(race, new BoatsAction.Board(vessel, boarding.append(other.name())))) {
                boarding = boarding.append(other.name());
            }
        }
        return new BoatsAction.Board(vessel, boarding);
    }

    private @Nullable BoatsAction approach(Figure figure, Shape goal) {
        double gap = goal.gapTo(figure.base());
        Angle straight = figure.at().directionTo(goal.nearestPointTo(figure.at()));
        for (double step = Math.min(gap, figure.ma()); step > 0.02; step /= 2) {
            for (double detour : DETOURS) {
                Point to = figure.at().moved(straight.turned(detour), step);
                BoatsAction go = ifAllowed(race, new BoatsAction.Go(figure.name(), List.of(to)));
                if (go != null && (step > Shore.BASE / 2 || detour == 0)) {
                    return go;
                }
            }
        }
        return null;
    }
}
