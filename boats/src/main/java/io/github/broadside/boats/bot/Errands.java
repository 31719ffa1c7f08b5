package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.bot.Task.Duty;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.dice.Dice;
import org.jspecify.annotations.Nullable;

/** The orders for the boats that fetch, return and rescue. */
record Errands(BoatsPosition race, Duties duties, Dice dice) {
    /** A chain that is longer than this gets no hands of its own. */
    private static final int SHORT_CHAIN = 3;

    @Nullable
    BoatsAction next() {
        int fetching = 0;
        for (Task task : duties.tasks()) {
            BoatsAction order = null;
            if (task.isStowed()) {
                order = launch(task, fetching);
            } else if (task.craft.isUpright() && task.isOnAnErrand()) {
                order = orderFor(task);
            }
            if (order != null) {
                return order;
            }
            fetching += task.duty == Duty.FETCH && task.craft.isUpright() ? 1 : 0;
        }
        return null;
    }

    /** Where a boat on an errand is going. */
    Goal goalOf(Task task) {
        return switch (task.duty) {
            case FETCH -> Landing.at(race, task.craft, task.place, 0);
            case RESCUE -> Rescue.of(race, task.craft, task.place);
            default -> Berth.of(race, task.craft, task.tug);
        };
    }

    /** The first boat to the beach takes the hands for a chain, and each one after it a hand more than its oars. */
    private @Nullable BoatsAction launch(Task task, int fetching) {
        Craft craft = task.craft;
        var launching = new Launching(race, craft);
        int oars = craft.boat().oars();
        Point ship = race.side().hull().centre();
        if (task.duty == Duty.FETCH) {
            Landing landing = Landing.at(race, craft, task.place, fetching);
            int chain = landing.links() > SHORT_CHAIN
                    ? 0
                    : fetching == 0 ? landing.handsWanted() : Math.min(1, landing.handsWanted());
            int figures = crew(task, oars + chain);
            return figures == 0 ? null : launching.toward(landing.mark(), landing.inward(), figures, true);
        }
        if (task.duty == Duty.RESCUE) {
            int figures = crew(task, oars + Towing.ROWERS);
            return figures == 0 ? null : launching.toward(task.place, ship.directionTo(task.place), figures, false);
        }
        int figures = task.tug ? crew(task, Math.max(Towing.ROWERS, oars + 1)) : 0;
        if (figures == 0) {
            return null;
        }
        Berth berth = Berth.of(race, craft, true);
        return launching.into(berth.mark(), berth.outward(), figures, false);
    }

    /** As many of the hands wanted as leave one aboard and rowers for the other boats; 0 if that is too few. */
    private int crew(Task task, int wanted) {
        Boat boat = task.craft.boat();
        int others = 0;
        for (Task other : duties.tasks()) {
            others += other != task && other.isStowed() && (other.tug || other.duty == Duty.FETCH) ? 1 : 0;
        }
        int free = race.side().freeHands();
        boolean isNeeded = task.tug
                || duties.tasks().stream().noneMatch(other -> other.craft.boat().figures() > 0);
        int share = Math.max(free - 1 - others * Towing.ROWERS, Math.min(Towing.ROWERS, free - 1));
        int figures = Math.min(
                Math.min(wanted, boat.roomForFigures()), isNeeded ? Math.max(share, boat.minimumCrew()) : share);
        return figures <= free && figures >= boat.minimumCrew() ? figures : 0;
    }

    private @Nullable BoatsAction orderFor(Task task) {
        Craft craft = task.craft;
        boolean wrongEnd = craft.isTied() && race.side().lines() != Fairway.towedEnd(race, race.seat());
        if (race.partnerOf(craft) != null || wrongEnd || (craft.isTied() && task.duty != Duty.RETURN)) {
            return new BoatsAction.CastOff(craft.name());
        }
        if (task.duty == Duty.FETCH) {
            return fetch(task);
        }
        if (craft.isTied()) {
            return null;
        }
        if (task.duty == Duty.RETURN && Berth.holds(race, craft, task.tug, craft.hull())) {
            return new DeckWork(race, duties).makeFast(craft);
        }
        boolean stays = !craft.canRow() || new ShoreParty(race, duties).isAwaitedBy(craft);
        return stays ? null : Helm.steer(race, craft, goalOf(task), dice);
    }

    /** A tug that has not pulled shifts to where it can, and turns to the way that it will, or it would pay for that out of the tow. */
    @Nullable
    BoatsAction squareUp() {
        for (Task task : duties.tasks()) {
            Craft craft = task.craft;
            if (!task.tug || task.duty != Duty.RETURN || !craft.isTied() || !craft.canRow()) {
                continue;
            }
            if (!Berth.holds(race, craft, true, craft.hull())) {
                BoatsAction row = Helm.steer(race, craft, goalOf(task), dice);
                return row != null ? row : new BoatsAction.CastOff(craft.name());
            }
            double turn = craft.heading()
                    .turnTo(race.side().lines().outward(race.side().hull()));
            double most = race.maLeft(craft, Course.START, Course.START) * race.point();
            var row = new BoatsAction.Row(craft.name(), Course.START.port(Math.max(-most, Math.min(most, turn))));
            if (Math.abs(turn) > Tolerance.EPSILON && BoatsReferee.allows(race, row)) {
                return row;
            }
        }
        return null;
    }

    private @Nullable BoatsAction fetch(Task task) {
        Craft craft = task.craft;
        if (!craft.canRow() && !race.waters().isByShore(craft.hull())) {
            return null;
        }
        Goal landing = goalOf(task);
        var chain = new Chain(race, craft, task.place);
        boolean landed = landing.isReached(craft.hull());
        if (!landed && craft.canRow()) {
            return Helm.steer(race, craft, landing, dice);
        }
        if (task.loads == 0) {
            return null;
        }
        // A boat that is kept from the landing makes a longer chain, if that leaves it a crew.
        boolean reaches = Shore.chainNeeded(craft.hull(), task.place)
                <= craft.freeHands() - craft.boat().minimumCrew();
        if (chain.isPossible()) {
            return (landed || reaches) && isFirstInLine(task) ? chain.next(task.loads) : null;
        }
        return landed ? new ShoreParty(race, duties).porter(task) : null;
    }

    /** One chain is formed at a heap at a time, or they would take each other's figures. */
    private boolean isFirstInLine(Task task) {
        return duties.tasks().stream()
                .takeWhile(other -> !other.equals(task))
                .noneMatch(other -> other.loads > 0
                        && other.place.equals(task.place)
                        && other.craft.isUpright()
                        && race.waters().isByShore(other.craft.hull())
                        && new Chain(race, other.craft, other.place).isPossible());
    }
}
