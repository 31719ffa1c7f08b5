package io.github.broadside.musket;

import io.github.broadside.core.table.Point;
import io.vavr.collection.Array;

/** The orders that one figure can be given: {@code figure("Abel").shoot("Zeno")}. */
public final class Orders {
    private final String figure;

    Orders(String figure) {
        this.figure = figure;
    }

    /** Move in straight legs through these places, and stop at the last. */
    public MusketAction moveTo(Point... places) {
        return new MusketAction.Move(figure, Array.of(places));
    }

    /** Shoot at an enemy. */
    public MusketAction shoot(String target) {
        return new MusketAction.Shoot(figure, target);
    }

    /** Charge an enemy: through these places, if any, and then straight into contact. */
    public MusketAction charge(String target, Point... via) {
        return new MusketAction.Charge(figure, target, Array.of(via));
    }

    /** Fight an enemy that is in contact already. */
    public MusketAction fight(String target) {
        return new MusketAction.Fight(figure, target);
    }

    /** Reload. */
    public MusketAction reload() {
        return new MusketAction.Reload(figure);
    }

    /** Try to stand up. */
    public MusketAction rally() {
        return new MusketAction.Rally(figure);
    }
}
