package io.github.broadside.boats;

import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.vavr.collection.Vector;

/** All of a set-up but its rules and sides. */
record Chart(
        Table table, Vector<Shape> land, Vector<BoatsState.Heap> heaps, Conditions conditions, double line, int loads) {
    Chart withTable(Table other) {
        return new Chart(other, land, heaps, conditions, line, loads);
    }

    Chart withLand(Vector<Shape> otherLand, Vector<BoatsState.Heap> otherHeaps) {
        return new Chart(table, otherLand, otherHeaps, conditions, line, loads);
    }

    Chart withConditions(Conditions other) {
        return new Chart(table, land, heaps, other, line, loads);
    }

    Chart withFinish(double otherLine, int otherLoads) {
        return new Chart(table, land, heaps, conditions, otherLine, otherLoads);
    }
}
