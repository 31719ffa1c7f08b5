package io.github.broadside.boats.forms;

import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.form.Viewpoint;

/** The two ships race abreast, so the second sees the water in a mirror. A side's ship, boats and figures come first. */
public final class BoatsViewpoint {
    private BoatsViewpoint() {}

    public static Viewpoint of(BoatsState state, int seat) {
        BoatsPosition race = BoatsPosition.of(state);
        return (seat == 0 ? Viewpoint.AS_LAID : Viewpoint.MIRRORED)
                .ownFirst(race.waters().names().names().size(), id -> seatOf(race, id) == seat);
    }

    private static int seatOf(BoatsPosition race, int id) {
        Craft craft = race.craft(id);
        if (craft != null) {
            return craft.seat();
        }
        if (id < BoatsPosition.FIRST_BOAT) {
            return id;
        }
        return id < race.sides().get(1).articles().firstFigure() ? 0 : 1;
    }
}
