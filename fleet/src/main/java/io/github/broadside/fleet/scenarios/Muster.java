package io.github.broadside.fleet.scenarios;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Vector;

/** A squadron as it is given, before anything is checked. */
public record Muster(String name, Vector<Entry> ships) {
    /** A ship as it is given. Its components are the keys of a scenario file. */
    public record Entry(String name, int masts, Point at, Angle facing, boolean command) {}

    public Muster with(Entry ship) {
        return new Muster(name, ships.append(ship));
    }
}
