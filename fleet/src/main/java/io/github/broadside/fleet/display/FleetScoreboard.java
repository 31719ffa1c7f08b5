package io.github.broadside.fleet.display;

import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.fleet.Squadron;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Who is winning the battle, and whose ship is whose. */
public final class FleetScoreboard {
    private FleetScoreboard() {}

    public static Scoreboard of(FleetPosition battle) {
        Scoreboard board = Scoreboard.of(battle.rules().goal("Shoot away every enemy mast."));
        for (int seat = 0; seat < battle.squadrons().size(); seat++) {
            int squadron = seat;
            Seq<Integer> masts = battle.vessels()
                    .all()
                    .filter(ship -> ship.squadron() == squadron && ship.masts() > 0)
                    .map(Vessel::masts);
            Seq<String> has = Vector.of(Phrases.count(masts.size(), "ship") + " under sail");
            boolean leads = battle.round() > 0 && battle.squadrons().get(seat).side() == battle.initiative();
            board = board.side(
                    seat,
                    FleetDescription.squadronName(battle, seat),
                    Phrases.count(masts.sum().intValue(), "mast"),
                    leads ? has.append("Initiative") : has);
        }
        return board;
    }

    /** Each ship with its side, but for one whose name is also a word of another's. */
    public static Map<String, String> cast(FleetPosition battle) {
        Map<String, Integer> uses = battle.vessels()
                .all()
                .map(Vessel::name)
                .appendAll(battle.squadrons().map(Squadron::name))
                .appendAll(battle.sides())
                .flatMap(name -> Vector.of(name.split("[^\\p{L}\\p{N}]+", -1)))
                .groupBy(word -> word)
                .mapValues(Seq::size);
        return battle.vessels()
                .all()
                .filter(ship -> uses.getOrElse(ship.name(), 0) == 1)
                .toSortedMap(
                        Vessel::name,
                        ship -> ship.name() + " (" + battle.sides().get(ship.side()) + ")");
    }
}
