package io.github.broadside.boats.state;

import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Table;
import io.vavr.collection.Array;
import java.util.function.Predicate;

/** What does not change during a race. Ids in the index run: the two ships, the boats, then each side's figures. */
public record Waters(
        BoatsRules rules,
        NameIndex names,
        Table table,
        Array<Shape> land,
        Conditions conditions,
        double line,
        int loadsNeeded) {
    /** Whether any land passes a test. */
    public boolean anyLand(Predicate<Shape> test) {
        for (int i = 0; i < land.size(); i++) {
            if (test.test(land.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Whether figures can wade between a hull and the land. */
    public boolean isByShore(Hull hull) {
        for (int i = 0; i < land.size(); i++) {
            if (Shore.isInWadingDistance(hull, land.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a figure can stand at a point: on the land, or in the shallows. */
    public boolean hasFooting(Point point) {
        Shape shallows = Shape.circle(point, Shore.STAND_OFF);
        for (int i = 0; i < land.size(); i++) {
            if (shallows.touches(land.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a point is on the land. */
    public boolean isDry(Point point) {
        return anyLand(shore -> shore.contains(point));
    }

    /** The status of an upright boat that lies at a place. */
    public Status statusAt(Hull hull) {
        return anyLand(shore -> Shore.isBeached(hull, shore)) ? Status.BEACHED : Status.AFLOAT;
    }
}
