package io.github.broadside.musket;

import io.github.broadside.core.Game;
import io.github.broadside.core.table.Point;

/** A figure for a resolver that has no game round it. */
record StandIn(String name, int seat, Troop troop, boolean down) implements Figure {
    static final StandIn ANYONE = named(Game.NOBODY, "");

    static StandIn named(int seat, String name) {
        return new StandIn(name, seat, Troop.FOOT, false);
    }

    @Override
    public Point at() {
        return Point.at(0, 0);
    }

    @Override
    public boolean loaded() {
        return true;
    }

    @Override
    public boolean dead() {
        return false;
    }
}
