package io.github.broadside.musket.bot;

import io.github.broadside.core.table.Point;
import io.github.broadside.musket.state.Ranks;
import io.github.broadside.musket.state.Soldier;

/**
 * A side at a glance.
 *
 * @param middle the mean of its figures' places
 * @param ready the share of them that are standing and loaded
 */
record Muster(Point middle, double ready) {
    static Muster of(Ranks ranks, int seat) {
        double east = 0;
        double north = 0;
        int living = 0;
        double ready = 0;
        for (int id = ranks.from(seat); id < ranks.until(seat); id++) {
            Soldier soldier = ranks.get(id);
            if (!soldier.dead()) {
                east += soldier.at().x();
                north += soldier.at().y();
                living++;
                ready += soldier.isReady() ? 1 : 0;
            }
        }
        int among = Math.max(1, living);
        return new Muster(Point.at(east / among, north / among), ready / among);
    }
}
