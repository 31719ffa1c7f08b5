package io.github.broadside.fleet.bot;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.fleet.state.FleetPosition;

/** Where a ship likes to be, fire aside: on its way to the enemy, wide of its friends, and in open water. */
final class Station {
    private final Sketch start;
    private final Shore shore;
    private final Point mark;
    private final Point fleet;
    private final Point middle;
    private final double standOff;
    private final double anInch;
    private final double heading;
    private final double spread;
    private final double openWater;
    private final double cramped;
    private final double idle;

    /** Closer to its mark than the stand-off, closing is worth nothing in itself. */
    Station(
            FleetPosition battle,
            Sketch ship,
            Horizon horizon,
            Shore shore,
            Point mark,
            double standOff,
            Weights habits) {
        double patience = 1 - Horizon.impatience(battle);
        this.start = ship;
        this.shore = shore;
        this.mark = mark;
        this.fleet = horizon.fleet;
        this.middle = battle.table().centre();
        this.standOff = standOff;
        this.anInch = habits.of(horizon.alone ? FleetHabit.AN_INCH_ALONE : FleetHabit.AN_INCH);
        this.heading = habits.of(FleetHabit.HEADING);
        this.spread = horizon.alone ? 0 : patience * anInch * habits.of(FleetHabit.SPREAD);
        this.openWater = horizon.alone ? patience * anInch * habits.of(FleetHabit.OPEN_WATER) : 0;
        this.cramped = habits.of(horizon.alone ? FleetHabit.CRAMPED_ALONE : FleetHabit.CRAMPED);
        this.idle = habits.of(FleetHabit.IDLE);
    }

    /** In masts. */
    double worth(Sketch there) {
        double toGo = there.distanceTo(mark.x(), mark.y());
        double unit = 1 / (toGo + Tolerance.EPSILON);
        return heading * there.madeGood((mark.x() - there.x()) * unit, (mark.y() - there.y()) * unit)
                - anInch * Math.max(standOff, toGo)
                + (spread == 0
                        ? -openWater * there.distanceTo(middle.x(), middle.y())
                        : spread * there.distanceTo(fleet.x(), fleet.y()))
                - (shore.cramps(there) ? cramped : 0)
                - (there.x() == start.x() && there.y() == start.y() ? idle : 0);
    }
}
