package io.github.broadside.boats.rules.capsizing;

import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.VesselEvent;
import io.github.broadside.boats.rules.figures.Footwork;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;

/** Capsizing and sinking: the cargo is lost, and the figures are in the water round the boat. */
public final class Overboard {
    private Overboard() {}

    public static BoatsPosition capsize(BoatsPosition race, Craft craft, Umpire umpire) {
        Boat boat = craft.boat();
        umpire.tell(new VesselEvent.Capsized(craft.name(), boat.figures(), boat.cargo(), craft.centre()));
        return spill(race.with(craft.emptied(Status.CAPSIZED, craft.hull())), craft);
    }

    public static BoatsPosition sink(BoatsPosition race, Craft craft, Umpire umpire) {
        Boat boat = craft.boat();
        umpire.tell(new VesselEvent.Sank(craft.name(), boat.figures(), boat.cargo(), craft.centre()));
        return spill(race.with(craft.emptied(Status.SUNK, null)), craft);
    }

    private static BoatsPosition spill(BoatsPosition race, Craft craft) {
        BoatsPosition after = race.withoutNewcomersIn(craft);
        for (int figure = 0; figure < craft.boat().figures(); figure++) {
            Figure spilt = after.newFigure(craft.seat(), craft.id(), freePlace(after, craft), false, 0);
            boolean turnToCome = craft.seat() != race.seat();
            after = after.with(spilt.withMa(turnToCome ? Figure.fullMa(race.rules(), spilt.swimming(), false) : 0));
        }
        return after;
    }

    /** The first free place in rows along the boat's sides, working outward. The nearest rows touch the boat. */
    private static Point freePlace(BoatsPosition race, Craft craft) {
        Hull hull = craft.hull();
        Angle port = hull.heading().turned(90);
        double rows = (race.table().width() + race.table().depth()) / Shore.BASE;
        for (int row = 0; row < rows; row++) {
            double across = (hull.beam() + Shore.BASE) / 2 + row * Shore.BASE;
            int eachWay = Tolerance.floor((hull.length() - hull.beam()) / 2 / Shore.BASE) + row;
            for (int along = -eachWay; along <= eachWay; along++) {
                Point onKeel = hull.centre().moved(hull.heading(), along * Shore.BASE);
                for (int side = 1; side >= -1; side -= 2) {
                    Point place = onKeel.moved(port, side * across);
                    if (Footwork.standingRoom(race, craft.name(), -1, place) == null) {
                        return place;
                    }
                }
            }
        }
        return hull.centre();
    }
}
