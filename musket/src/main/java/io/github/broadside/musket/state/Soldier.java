package io.github.broadside.musket.state;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Troop;

/** A figure as the rules change it. */
public record Soldier(String name, int seat, Troop troop, Point at, boolean loaded, boolean down, boolean dead)
        implements Figure {

    public static Shape.Circle baseAt(Point place) {
        return Shape.circle(place, BASE / 2);
    }

    public Shape.Circle base() {
        return baseAt(at);
    }

    public boolean standing() {
        return !down && !dead;
    }

    /** Whether it could fire: it is standing, and loaded. */
    public boolean isReady() {
        return loaded && standing();
    }

    /** Whether a base at this place would touch or overlap this figure's. */
    public boolean touches(Point place) {
        return isWithin(0, place);
    }

    /** Whether a base at this place would be no more than a gap from this figure's. */
    public boolean isWithin(double gap, Point place) {
        double apart = BASE + gap + Tolerance.EPSILON;
        return at.squaredDistanceTo(place) <= apart * apart && !dead;
    }

    public boolean overlaps(Point place) {
        double contact = BASE - Tolerance.EPSILON;
        return at.squaredDistanceTo(place) < contact * contact && !dead;
    }

    /** A cheap first test: whether the centre is within a margin of the endless line through two places. */
    public boolean isNear(Point from, Point to, double margin) {
        double east = to.x() - from.x();
        double north = to.y() - from.y();
        double aside = (at.x() - from.x()) * north - (at.y() - from.y()) * east;
        return aside * aside <= margin * margin * (east * east + north * north);
    }

    public Soldier movedTo(Point place) {
        return new Soldier(name, seat, troop, place, loaded, down, dead);
    }

    public Soldier withLoaded(boolean isLoaded) {
        return new Soldier(name, seat, troop, at, isLoaded, down, dead);
    }

    public Soldier withDown(boolean isDown) {
        return new Soldier(name, seat, troop, at, loaded, isDown, dead);
    }

    public Soldier killed() {
        return new Soldier(name, seat, troop, at, loaded, down, true);
    }
}
