package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsState.Heap;
import io.github.broadside.boats.bot.Task.Duty;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Muster;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.table.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Shares out a side's work. The quickest boats fetch what is still wanted, the two that could start soonest tow, one takes
 * hands to a boat that is needed and has none, and the rest are spare. It is all read from the position, afresh each time.
 */
final class Duties {
    /** The hands that a tow takes: the rowers, and one on board to take their lines. */
    private static final int TOWING_PARTY = Towing.BOATS * Towing.ROWERS + 1;
    /** A boat with goods in it goes no further than this for more. */
    private static final double TOPPING_UP = 12;
    /** More boats than this would only jam the landing. */
    private static final int MOST_FETCHING = 3;

    private static final int MOST_RESCUES = 8;
    /** The turns that a boat on deck must save, to take the place of one that is out. */
    private static final double ON_DECK = 1;

    private final BoatsPosition race;
    private final Side side;
    private final int seat;
    private final Passages passages;

    private final List<Task> tasks = new ArrayList<>();
    private final boolean needsTugs;
    private final int shortfall;
    private int handsAfloat;
    private int unfetched;
    private int tugs;

    Duties(BoatsPosition race, int seat) {
        this.race = race;
        this.seat = seat;
        this.side = race.sides().get(seat);
        this.passages = new Passages(race, seat);
        this.needsTugs = !race.canSail(side) && race.toGo(side) > 0 && Muster.couldFinish(race, seat);
        this.shortfall = Math.max(0, race.loadsNeeded() - callTheRoll());
        sendForLoads();
        if (needsTugs) {
            pickTugs();
            sendForHands();
        }
        sendToTheRescue();
    }

    /** Each boat's task, those that fetch first being the quickest. */
    List<Task> tasks() {
        return tasks;
    }

    /** The loads that are neither in the hold nor in a boat that can bring them. */
    int shortfall() {
        return shortfall;
    }

    /** The loads that no boat has room for on this trip. */
    int unfetched() {
        return unfetched;
    }

    /** How many more tugs are needed than there are. */
    int tugsLacking() {
        return needsTugs ? Towing.BOATS - tugs : 0;
    }

    /** How many more figures the tugs need than the ship can give them. */
    int handsLacking() {
        int lacking = 0;
        for (Task task : tasks) {
            lacking += task.tug ? Math.max(0, Towing.ROWERS - task.craft.boat().figures()) : 0;
        }
        return Math.max(0, lacking - side.crew());
    }

    /** How many figures could be left ashore, with enough afloat to tow. It is below 0 if some must be brought off. */
    int handsToSpare() {
        return needsTugs ? handsAfloat - TOWING_PARTY : handsAfloat - 1;
    }

    /** Gives each boat a task, and counts the loads in hand. */
    private int callTheRoll() {
        int loads = side.hold().goods();
        handsAfloat = side.crew();
        for (int i = 0; i < race.boats().size(); i++) {
            Craft craft = race.boats().get(i);
            if (craft.seat() == seat && !craft.boat().isSunk()) {
                var task = new Task(craft, passages.crew(craft), side.hull().centre());
                task.turns = passages.home(craft, task.crew);
                boolean deliverable = task.duty != Duty.DERELICT || task.isStowed() || craft.isTied();
                if (deliverable && craft.cargo().goods() > 0 && side.hold().goods() < race.loadsNeeded()) {
                    task.duty = Duty.RETURN;
                    loads += craft.cargo().goods();
                }
                handsAfloat += craft.boat().figures();
                tasks.add(task);
            }
        }
        return loads;
    }

    private void sendForLoads() {
        unfetched = shortfall;
        for (int sent = 0; sent < MOST_FETCHING && unfetched > 0; sent++) {
            Task quickest = null;
            double least = Double.MAX_VALUE;
            for (Task task : tasks) {
                double turns = task.duty == Duty.SPARE || task.duty == Duty.RETURN ? fetching(task) : least;
                if (turns < least) {
                    quickest = task;
                    least = turns;
                }
            }
            if (quickest == null) {
                return;
            }
            quickest.duty = Duty.FETCH;
            quickest.turns = passages.roundTrip(quickest.craft, quickest.crew, quickest.place);
            quickest.loads = Math.min(shortfall, room(quickest));
            unfetched = Math.max(0, unfetched - quickest.loads);
        }
    }

    /** Finds a boat its heap, and says how long the race would take by it. One that is homeward bound holds on. */
    private double fetching(Task task) {
        Craft craft = task.craft;
        int room = room(task);
        Heap heap = room <= 0 ? null : passages.heapFor(craft, Math.min(room, unfetched));
        if (heap == null || (task.duty == Duty.RETURN && !isStillLoading(craft, heap))) {
            return Double.MAX_VALUE;
        }
        task.place = heap.at();
        return passages.roundTrip(craft, task.crew, heap.at()) + passages.tow(craft) + (task.isStowed() ? ON_DECK : 0);
    }

    private boolean isStillLoading(Craft craft, Heap heap) {
        return craft.isOnTable()
                && !craft.isTied()
                && craft.hull().gapTo(heap.at()) < TOPPING_UP
                && race.waters().isByShore(craft.hull());
    }

    /** The loads that fit beside a hand for each oar, and in a cramped boat beside fewer. */
    private int room(Task task) {
        Boat boat = task.craft.boat();
        int rowers = Math.min(Math.min(task.crew, boat.oars()), Math.max(boat.minimumCrew(), boat.capacity() - 2));
        int kept = Math.max(rowers, task.craft.isOnTable() ? boat.figures() - handsToSpare() : 0);
        return boat.roomForLoads() + 2 * (boat.figures() - Math.min(kept, Math.max(rowers, boat.capacity() - 2)));
    }

    /** The turns until the last of this trip's loads is with the ship. */
    double turnsToLoad() {
        double turns = passages.spent();
        for (Task task : tasks) {
            boolean carries = task.loads > 0
                    || (task.duty == Duty.RETURN && task.craft.cargo().goods() > 0);
            turns = carries ? Math.max(turns, task.turns) : turns;
        }
        return turns;
    }

    private void pickTugs() {
        double loaded = turnsToLoad();
        for (; tugs < Towing.BOATS; tugs++) {
            Task best = null;
            double least = Double.MAX_VALUE;
            for (Task task : tasks) {
                double turns = Math.max(loaded, task.turns)
                        + passages.tow(task.craft)
                        + (task.duty == Duty.SPARE && task.isStowed() ? ON_DECK : 0);
                if (!task.tug && task.duty != Duty.DERELICT && task.craft.couldTow() && turns < least) {
                    best = task;
                    least = turns;
                }
            }
            if (best == null) {
                return;
            }
            best.tug = true;
            best.duty = best.duty == Duty.SPARE ? Duty.RETURN : best.duty;
        }
    }

    /** Hands that the tugs lack come from the spare boats, or else from the beach. */
    private void sendForHands() {
        if (handsLacking() == 0 && tugsLacking() == 0) {
            return;
        }
        Figure marooned = handsToSpare() >= -1
                ? null
                : race.figuresOf(seat).find(figure -> !figure.swimming()).getOrNull();
        for (Task task : tasks) {
            boolean free = task.duty == Duty.SPARE
                    || (task.duty == Duty.RETURN && task.craft.cargo().goods() == 0);
            if (marooned != null && free && shortfall == 0 && task.craft.boat().roomForFigures() > 0) {
                task.duty = Duty.FETCH;
                task.place = marooned.at();
                marooned = null;
            } else if (task.duty == Duty.SPARE && !task.isStowed()) {
                task.duty = Duty.RETURN;
            }
        }
    }

    private void sendToTheRescue() {
        int derelicts = 0;
        for (Task derelict : tasks) {
            if (derelict.duty == Duty.DERELICT && derelict.craft.isOnTable() && derelicts++ < MOST_RESCUES) {
                boolean needed = (tugsLacking() > 0 && derelict.craft.couldTow())
                        || (shortfall > 0 && derelict.craft.cargo().goods() > 0);
                Point place = derelict.craft.centre();
                tasks.stream()
                        .filter(task -> canRescue(task) && (needed || task.duty == Duty.SPARE))
                        .min(Comparator.comparingDouble(task -> passages.oneWay(task.craft, place)))
                        .ifPresent(rescuer -> {
                            rescuer.duty = Duty.RESCUE;
                            rescuer.place = place;
                            unfetched = Math.min(shortfall, unfetched + rescuer.loads);
                            rescuer.loads = 0;
                        });
            }
        }
    }

    private static boolean canRescue(Task task) {
        return task.duty != Duty.DERELICT
                && task.duty != Duty.RESCUE
                && task.craft.cargo().goods() == 0
                && task.crew >= task.craft.boat().minimumCrew() + Rescue.BOARDERS;
    }
}
