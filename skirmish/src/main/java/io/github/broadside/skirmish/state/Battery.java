package io.github.broadside.skirmish.state;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.Cannon;
import io.github.broadside.skirmish.Charge;

/** A cannon, with the round in which it was last fired or served. */
public record Battery(String name, Point at, Angle facing, Charge charge, int work, int usedIn) implements Cannon {
    /** A cannon that is loaded with ball, as all start. */
    public static Battery loaded(String name, Point at, Angle facing) {
        return new Battery(name, at, facing, Charge.BALL, 0, 0);
    }

    /** This cannon after use in a round. */
    public Battery used(int round, Charge left, int workDone) {
        return new Battery(name, at, facing, left, workDone, round);
    }
}
