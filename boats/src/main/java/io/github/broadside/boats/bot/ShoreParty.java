package io.github.broadside.boats.bot;

import static io.github.broadside.boats.rules.BoatsReferee.ifAllowed;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.rules.figures.Footwork;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** What figures do out of their boats: right one, carry loads where no chain reaches, and get back in. */
record ShoreParty(BoatsPosition race, Duties duties) {
    private static final double[] DETOURS = {0, 30, -30, 60, -60, 90, -90};
    /** How many inches further a figure goes for each oar that a boat has no hand for. */
    private static final double WANTED = 0.6;

    private static final double WALK = 16;

    @Nullable
    BoatsAction next() {
        for (int i = 0; i < race.outside().size(); i++) {
            Figure figure = race.outside().get(i);
            BoatsAction order = figure.seat() == race.seat() && figure.ma() > 0 ? right(figure) : null;
            if (order != null) {
                return order;
            }
        }
        for (int i = 0; i < race.outside().size(); i++) {
            Figure figure = race.outside().get(i);
            BoatsAction order = figure.seat() == race.seat() && figure.ma() > 0 ? orderFor(figure) : null;
            if (order != null) {
                return order;
            }
        }
        return null;
    }

    /** Whether a boat that is short of rowers has one on the way to it. */
    boolean isAwaitedBy(Craft craft) {
        return craft.boat().figures() < craft.boat().oars()
                && craft.boat().roomForFigures() > 0
                && race.outside()
                        .exists(figure -> figure.seat() == race.seat()
                                && figure.ma() < Shore.BOARDING_MA + Shore.BASE
                                && craft.hull().gapTo(figure.at()) < (figure.swimming() ? Passages.WITHIN_HAIL : WALK)
                                && (figure.swimming()
                                        ? figure.ma() == 0
                                        : race.waters().isByShore(craft.hull())));
    }

    /** Sends one more of a boat's hands ashore for a load, if one is wanted. */
    @Nullable
    BoatsAction porter(Task task) {
        Craft craft = task.craft;
        int porters = race.outside().count(figure -> figure.from() == craft.id() && !figure.swimming());
        if (craft.boat().figures() <= craft.boat().minimumCrew() || porters >= task.loads) {
            return null;
        }
        Point side = craft.hull().nearestPointTo(task.place);
        for (double bearing : DETOURS) {
            Point to = side.moved(side.directionTo(task.place).turned(bearing), Footwork.DOORSTEP)
                    .rounded();
            var out = new BoatsAction.GetOut(craft.name(), to, false);
            if (race.waters().hasFooting(to) && BoatsReferee.allows(race, out)) {
                return out;
            }
        }
        return null;
    }

    private @Nullable BoatsAction right(Figure figure) {
        for (Task task : duties.tasks()) {
            if (task.craft.status() == Status.CAPSIZED && task.craft.hull().touches(figure.base())) {
                return ifAllowed(race, new BoatsAction.Right(figure.name(), task.craft.name()));
            }
        }
        return null;
    }

    private @Nullable BoatsAction orderFor(Figure figure) {
        Task refuge = null;
        double least = figure.swimming() ? race.side().hull().gapTo(figure.at()) : Double.MAX_VALUE;
        for (Task task : duties.tasks()) {
            Craft craft = task.craft;
            if (!craft.isOnTable() || !(figure.swimming() || race.waters().isByShore(craft.hull()))) {
                continue;
            }
            if (task.loads > 0 && !figure.swimming() && !figure.laden() && craft.isUpright()) {
                if (figure.from() == craft.id() && needsAPorter(task)) {
                    return fetchALoad(figure, task.place);
                }
                if (craft.boat().isCrewed() || new Chain(race, craft, task.place).isPossible()) {
                    continue;
                }
            }
            int emptyOars = Math.min(
                    Towing.ROWERS,
                    Math.max(0, craft.boat().oars() - craft.boat().figures()));
            double inches = craft.hull().gapTo(figure.at()) - WANTED * emptyOars;
            // A porter goes back from as far as it was sent.
            boolean inReach = figure.swimming() || inches < WALK || (figure.laden() && figure.from() == craft.id());
            if (inReach && inches < least && isWelcome(figure, craft)) {
                refuge = task;
                least = inches;
            }
        }
        if (refuge != null) {
            return board(figure, refuge.craft.name(), refuge.craft.hull());
        }
        if (figure.swimming()) {
            return swimForIt(figure);
        }
        // A load that no boat has room for is put down, so that its porter can be taken off.
        return figure.laden() ? ifAllowed(race, new BoatsAction.PutDown(figure.name())) : null;
    }

    private boolean needsAPorter(Task task) {
        return task.craft.boat().fits(1, Cargo.loads(1))
                && race.outside().count(other -> other.seat() == race.seat() && other.laden()) < task.loads
                && !new Chain(race, task.craft, task.place).isPossible();
    }

    /** A hand who is not wanted at an oar stays to make the next boat's chain. */
    private boolean isWelcome(Figure figure, Craft craft) {
        return craft.boat().fits(1, Cargo.loads(figure.laden() ? 1 : 0))
                && (figure.swimming()
                        || figure.laden()
                        || duties.shortfall() == 0
                        || duties.handsToSpare() < 0
                        || craft.boat().figures() < craft.boat().oars());
    }

    private @Nullable BoatsAction fetchALoad(Figure figure, Point heap) {
        BoatsAction pickUp = ifAllowed(race, new BoatsAction.PickUp(figure.name()));
        return pickUp != null ? pickUp : approach(figure, Shape.circle(heap, Shore.BASE / 4));
    }

    /** For the ship, or for the shore if that is much nearer. */
    private @Nullable BoatsAction swimForIt(Figure figure) {
        Hull ship = race.side().hull();
        Option<Shape> shore = race.waters().land().minBy(land -> land.gapTo(figure.at()));
        return shore.exists(land -> land.gapTo(figure.at()) < ship.gapTo(figure.at()) / 2 - Shore.STAND_OFF)
                ? approach(figure, shore.get())
                : board(figure, race.side().name(), ship);
    }

    /** Gets in, along with every shipmate who left the same vessel and can get in too. */
    private @Nullable BoatsAction board(Figure figure, String vessel, Hull hull) {
        var boarding = Array.of(figure.name());
        if (!BoatsReferee.allows(race, new BoatsAction.Board(vessel, boarding))) {
            return approach(figure, hull);
        }
        for (Figure other : figure.swimming() || figure.laden() ? race.outside() : Array.<Figure>empty()) {
            boolean alike = other.id() > figure.id()
                    && other.from() == figure.from()
                    && other.laden() == figure.laden()
                    && other.swimming() == figure.swimming();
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
                var go = new BoatsAction.Go(figure.name(), Array.of(to));
                if ((step > Shore.BASE / 2 || detour == 0) && BoatsReferee.allows(race, go)) {
                    return go;
                }
            }
        }
        return null;
    }
}
