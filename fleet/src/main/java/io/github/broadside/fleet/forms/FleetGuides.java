package io.github.broadside.fleet.forms;

import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.github.broadside.core.text.Names;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.rules.sailing.Sailing;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Lookout;
import io.github.broadside.fleet.state.Vessel;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What is drawn while an order is being given. */
final class FleetGuides {
    private FleetGuides() {}

    /** The course so far, the ship at the end of it, and what her guns would reach from there. */
    static Seq<Mark> sailing(FleetPosition battle, Sail move) {
        return battle.vessels().named(move.ship()).toVector().flatMap(ship -> {
            Hull end = Sailing.end(ship.hull(), move);
            Path track = move.track(ship.hull());
            Seq<Mark> marks = guns(battle, ship.at(end), Vector.empty()).append(Mark.area(end, Ink.CHALK));
            double left = Allowance.inches(ship, battle.rules()) - track.length();
            return marks.appendAll(Option.when(track.length() > 0, () -> Mark.arrow(track, Ink.CHALK)))
                    .appendAll(Option.when(
                            !Tolerance.atMost(left, 0),
                            () -> Mark.dashed(end.centre(), end.ahead(left).centre(), Ink.GOLD)));
        });
    }

    static Seq<Mark> firing(FleetPosition battle, String name, Seq<String> chosen) {
        return battle.vessels().named(name).toVector().flatMap(ship -> guns(battle, ship, chosen));
    }

    /** The guns' range, and a line to each enemy that is in it and in sight: dashed, unless it has been chosen. */
    private static Seq<Mark> guns(FleetPosition battle, Vessel ship, Seq<String> chosen) {
        Seq<Mark> lines = Lookout.from(ship, battle)
                .targets()
                .map(battle.vessels()::get)
                .map(target -> chosen.exists(name -> Names.same(name, target.name()))
                        ? Mark.line(ship.centre(), target.centre(), Ink.SHOT)
                        : Mark.dashed(ship.centre(), target.centre(), Ink.SHOT));
        return lines.prepend(Mark.area(Lookout.range(ship.hull(), battle.rules().range(ship)), Ink.SHOT));
    }
}
