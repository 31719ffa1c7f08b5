package io.github.broadside.musket.bot;

import static io.github.broadside.musket.bot.MusketHabit.CAUGHT_EMPTY;
import static io.github.broadside.musket.bot.MusketHabit.RANGE_TO_EMPTY;
import static io.github.broadside.musket.bot.MusketHabit.RANGE_TO_LOADED;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Point;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Ranks;
import io.github.broadside.musket.state.Soldier;

/**
 * Where a whole side is to stand.
 *
 * @param mark the part of the enemy's line to gather in front of, so that the rest of it has a longer shot
 * @param nearest the range inside which a figure should fall back
 * @param furthest the range outside which it should close up
 */
record Command(Point mark, double nearest, double furthest) {
    /**
     * Gather on the enemy's nearer flank, level with the front. Whoever walks up to loaded muskets gives them the first
     * volley, so go nearer only while they are empty.
     */
    static Command usual(MusketPosition field, Weights habits) {
        Ranks ranks = field.ranks();
        int seat = field.turn().seat();
        Muster ours = Muster.of(ranks, seat);
        Muster theirs = Muster.of(ranks, 1 - seat);
        Point mark = Flanks.of(ranks, 1 - seat, theirs.middle(), ours.middle()).nearerTo(ours.middle());
        boolean caughtEmpty = ours.ready() - theirs.ready() > habits.of(CAUGHT_EMPTY);
        double range = habits.of(caughtEmpty ? RANGE_TO_EMPTY : RANGE_TO_LOADED);
        return new Command(mark, 0, Math.min(range, front(ranks, 1 - seat, theirs)));
    }

    /** The range of the figure that has gone furthest towards the middle of a side. */
    static double front(Ranks ranks, int seat, Muster side) {
        Soldier foremost = ranks.nearestEnemy(seat, side.middle());
        Soldier facing = foremost == null ? null : ranks.nearestEnemy(foremost);
        return foremost == null || facing == null ? 0 : foremost.gapTo(facing);
    }

    /** The range to make for, for a figure that is now at this one. */
    double rangeFrom(double gap) {
        return Math.max(nearest, Math.min(gap, furthest));
    }
}
