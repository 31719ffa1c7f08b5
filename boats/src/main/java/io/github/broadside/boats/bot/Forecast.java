package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsState.Heap;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Muster;
import io.github.broadside.boats.state.Side;

/**
 * When a side would be home if nothing hindered it, in turns from the start of this round.
 *
 * @param ready until its ship first moves
 * @param home until she is at the line with her salvage
 * @param pace the inches that she makes in a turn
 */
record Forecast(double ready, double home, double pace) {
    static final double NEVER = 40;

    /** What it takes to make good a tug that is adrift, or hands that are elsewhere. */
    private static final double RECOVERY = 6;

    private static final double A_HAND_SHORT = 0.5;

    static Forecast of(BoatsPosition race, int seat, Duties duties) {
        if (!Muster.couldFinish(race, seat)) {
            return new Forecast(NEVER, NEVER, 1);
        }

        var passages = new Passages(race, seat);
        Side side = race.sides().get(seat);
        boolean sails = race.canSail(side);
        double ready = duties.turnsToLoad();
        double pace = sails ? race.rules().shipMa() * Allowance.INCHES_PER_MA : Double.MAX_VALUE;
        double trip = 0;
        int carried = 0;
        for (Task task : duties.tasks()) {
            if (task.tug) {
                ready = Math.max(ready, task.turns);
                int rowers = Math.max(
                        Towing.ROWERS, Math.min(task.crew, task.craft.boat().oars()));
                pace = Math.min(pace, Passages.pace(rowers));
            }
            int loads = task.loads + task.craft.cargo().goods();
            Heap heap = loads > 0 && duties.unfetched() > 0 ? passages.heapFor(task.craft, loads) : null;
            if (heap != null) {
                carried += loads;
                trip = Math.max(
                        trip,
                        2
                                * side.hull().gapTo(heap.at())
                                / Passages.pace(task.craft.boat().oars()));
            }
        }
        if (duties.unfetched() > 0) {
            ready += carried == 0 ? RECOVERY : trip * Math.ceil((double) duties.unfetched() / carried);
        }
        ready += RECOVERY * duties.tugsLacking() + A_HAND_SHORT * duties.handsLacking();
        // A ship sails in the turn that her boats come in, but is towed only from the next.
        ready = sails ? Math.max(side.hasSailed() ? 1 : passages.spent(), ready - 1) : ready;
        pace = pace == Double.MAX_VALUE ? Passages.pace(Towing.ROWERS) : pace;
        return new Forecast(Math.min(NEVER, ready), Math.min(NEVER, ready + race.toGo(side) / pace), pace);
    }
}
