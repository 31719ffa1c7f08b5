package io.github.broadside.fleet;

import static io.github.broadside.core.table.Length.inches;

import io.github.broadside.core.Match;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.GivenDice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Positions for tests. Hulls of 1 to 5 masts are 2, 2.5, 3, 3.5 and 4 inches long, and 0.8 to 1.2 wide. */
final class Battles {
    private Battles() {}

    /** An empty sea of 48 by 36 inches. */
    static FleetSetup sea() {
        return Fleet.game().table(inches(48), inches(36));
    }

    /** The Navy wins the first initiative, the dice then show these faces, and after that sixes. */
    static Match<FleetState, FleetAction> start(FleetSetup setup, int... faces) {
        Vector<Integer> script = Vector.of(6, 1).appendAll(Vector.ofAll(faces)).appendAll(Vector.fill(40, 6));
        return setup.start(GivenDice.of(script, Vector.empty()));
    }

    /** The same, once both sides have stayed where they are. */
    static Match<FleetState, FleetAction> atTheGuns(FleetSetup setup, int... faces) {
        return start(setup, faces).then(Fleet.end()).then(Fleet.end());
    }

    static boolean allClear(FleetState state) {
        Seq<Hull> hulls = state.ships().filter(Ship::isAfloat).map(Ship::hull);
        for (int i = 0; i < hulls.size(); i++) {
            Hull hull = hulls.get(i);
            if (!state.table().holds(hull) || state.islands().exists(hull::overlaps)) {
                return false;
            }
            for (int j = 0; j < i; j++) {
                if (hull.overlaps(hulls.get(j))) {
                    return false;
                }
            }
        }
        return true;
    }
}
