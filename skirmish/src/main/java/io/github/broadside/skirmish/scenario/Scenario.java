package io.github.broadside.skirmish.scenario;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Pirate;
import io.github.broadside.skirmish.Terrain;
import io.github.broadside.skirmish.state.Battery;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** A table, with either open forces or an island and its crew. Forces that came with a scenario are {@code stock}. */
public record Scenario(
        Table table,
        Vector<Terrain> terrain,
        Vector<Battery> cannon,
        Vector<Force> forces,
        boolean stock,
        Option<Island> island,
        Vector<Pirate> crew) {
    public record Placed(Pirate pirate, Point at) {}

    public record Force(String name, Vector<Placed> pirates) {}

    public Scenario on(Table other, Vector<Terrain> patches, Vector<Battery> guns) {
        return new Scenario(other, patches, guns, forces, stock, island, crew);
    }

    public Scenario plus(Force force) {
        boolean leavesIsland = island.isDefined();
        Vector<Terrain> patches = leavesIsland ? terrain.removeAll(Scenarios.TREASURE_HUNT.terrain) : terrain;
        Vector<Battery> guns = leavesIsland ? cannon.removeAll(Scenarios.TREASURE_HUNT.cannon) : cannon;
        return new Scenario(
                table, patches, guns, stock ? Vector.of(force) : forces.append(force), false, Option.none(), crew);
    }

    public Scenario keeping(int seat, int pirates) {
        if (seat < 0 || seat >= forces.size()) {
            throw new BadInputException("Only a side of an open fight, such as the brawl, has a size to change");
        }
        Force whole = forces.get(seat);
        if (pirates < 1 || pirates > whole.pirates.size()) {
            throw new BadInputException(Names.show(whole.name) + " can keep 1 to " + whole.pirates.size()
                    + " of its pirates, not " + pirates);
        }
        Vector<Force> fewer = forces.update(seat, new Force(whole.name, whole.pirates.take(pirates)));
        return new Scenario(table, terrain, cannon, fewer, stock, island, crew);
    }

    public Scenario hunting(Island other, Vector<Pirate> pirates) {
        return new Scenario(table, terrain, cannon, Vector.empty(), true, Option.some(other), pirates);
    }
}
