package io.github.broadside.examples.print;

import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.examples.print.Wording.percent;
import static io.github.broadside.fleet.FleetParts.GUNS;
import static io.github.broadside.fleet.FleetParts.INITIATIVE;
import static io.github.broadside.fleet.FleetParts.INITIATIVE_DIE;
import static io.github.broadside.fleet.FleetParts.MOVE;
import static io.github.broadside.fleet.FleetParts.RANGE;
import static io.github.broadside.fleet.FleetParts.SALVO;
import static io.github.broadside.fleet.FleetParts.TURNS;
import static io.github.broadside.fleet.FleetParts.VICTORY;

import io.github.broadside.core.Setup;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.examples.print.Topic.Axis;
import io.github.broadside.fleet.Condition;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Salvo;
import io.github.broadside.fleet.Ship;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.BiFunction;

/** The reference sheet of Pirate Fun, for the ships of one scenario. */
record FleetSheet(Setup<FleetState, ?> setup, FleetState battle) {
    Vector<Topic> topics() {
        return Vector.of(turn(), sailing(), firing(), damage());
    }

    private FleetRules rules() {
        return battle.rules();
    }

    private Topic turn() {
        String sequence = switch (rules().sequence()) {
            case PHASED ->
                "The winner moves, and then the loser. The winner fires, and then the loser. Masts fall at once.";
            case SIDE_BY_SIDE -> "The winner moves and fires. Then the loser does. Masts fall at once.";
            case SIMULTANEOUS_FIRE ->
                "The winner moves, and then the loser. Both fire, and masts fall only when the turn ends.";
        };
        return Topic.of("A turn")
                .says("Each side throws a D6 for the initiative. A tie goes to last turn's loser, who so wins "
                        + percent(Fleet.initiative()
                                .lastLostBy(0)
                                .under(rules())
                                .odds()
                                .of(0))
                        + " of the time; on the first turn, throw again.")
                .says(sequence)
                .says(
                        "Victory.",
                        "A side that ends a turn with no mast has lost. After turn " + rules().roundCap()
                                + ", the side with more masts wins.")
                .amendedBy(rules(), INITIATIVE, INITIATIVE_DIE, VICTORY);
    }

    private Topic sailing() {
        Option<FleetState> halved = Option.when(rules().crippledShips(), battle)
                .flatMap(any -> setup.edited(battle.ships()
                                .filter(ship -> ship.masts() > 1)
                                .foldLeft(
                                        Fleet.edit(),
                                        (edit, ship) -> edit.masts(ship.name(), ship.startingMasts() / 2)))
                        .layOut()
                        .toOption());
        Seq<Seq<String>> rows = battle.ships()
                .filter(ship -> ship.masts() > 0)
                .sortBy(ship -> -ship.startingMasts())
                .<Seq<String>>map(ship -> Vector.of(
                                kind(ship),
                                Numbers.rounded(
                                        battle.moveAllowance(ship.name()).value()),
                                "" + battle.turnAllowance(ship.name()),
                                "" + battle.dice(ship.name()),
                                "" + rules().range(ship))
                        .appendAll(halved.map(
                                state -> ship.startingMasts() == 1
                                        ? "–"
                                        : Numbers.rounded(state.moveAllowance(ship.name())
                                                        .value()) + " in, " + state.turnAllowance(ship.name()))))
                .distinct();
        return Topic.of("Sailing")
                .says(
                        "A ship sails ahead, and pivots on her centre by turns of 45° at any points of her move. She may touch another ship or the land, but not overlap them.")
                .table(
                        "The ships of this scenario, in inches",
                        Vector.of("Masts", "Move", "Turns", "Dice", "Range").appendAll(halved.map(any -> "Crippled")),
                        rows)
                .says(
                        rules().crippledShips()
                                ? "With half her masts or more gone she is crippled, and has the move and turns of the last column."
                                : "")
                .says(
                        rules().warp().value() == 0
                                ? ""
                                : "A ship that is boxed in may warp instead: slide " + rules().warp()
                                        + " over clear water, keeping her heading.")
                .amendedBy(rules(), MOVE, TURNS, GUNS, RANGE);
    }

    private String kind(Ship ship) {
        return Vector.of("" + ship.startingMasts())
                .appendAll(Option.when(ship.masts() < ship.startingMasts(), ship.masts() + " left"))
                .appendAll(Option.when(ship.isCommandShip() && rules().commandShips(), "command"))
                .appendAll(rules().kindsOf(ship.name()))
                .mkString(", ");
    }

    private Topic firing() {
        Salvo salvo = Fleet.salvo(1).under(rules());
        int reach = rules().range(salvo.firer());
        int most = Math.max(
                Condition.MOST_MASTS,
                battle.ships().map(ship -> battle.dice(ship.name())).max().get());
        var dice = Axis.of(Vector.rangeClosed(1, most));
        var ranges = Axis.of(Vector.rangeClosed(1, Math.min(reach, 6)).map(step -> reach * step / Math.min(reach, 6)));
        BiFunction<Integer, Integer, Salvo> of =
                (count, range) -> salvo.withDice(count).at(inches(range));
        return Topic.of("Firing")
                .says(
                        "Guns fire all round, at one target or split between two. Half of a target must be in sight. Measure between the hulls, and drop any fraction.")
                .grid(
                        "",
                        "Inches",
                        new Axis<>(Vector.of("Each die needs"), label -> label),
                        ranges,
                        (any, range) -> of.apply(1, range).needs() + "+")
                .grid(
                        "Chance of a hit or more, from abeam, by range",
                        "Dice",
                        dice,
                        ranges,
                        (count, range) ->
                                percent(of.apply(count, range).hits().odds().chance(hits -> hits > 0)))
                .grid(
                        "Hits to expect",
                        "Dice",
                        dice,
                        ranges,
                        (count, range) -> Numbers.rounded(
                                of.apply(count, range)
                                        .hits()
                                        .odds()
                                        .mean(hits -> hits)
                                        .toDouble(),
                                1))
                .amendedBy(rules(), SALVO, GUNS, RANGE);
    }

    private Topic damage() {
        Salvo salvo = Fleet.salvo(1).under(rules());
        int range = (rules().range(salvo.firer()) + 1) / 2;
        var masts = Axis.of(Vector.rangeClosed(1, Condition.MOST_MASTS));
        return Topic.of("Damage")
                .says(
                        "Each hit takes a mast, and with it a die. With none she is a hulk, which cannot move or fire, and one more hit sinks her"
                                + (rules().surplusHits() == FleetRules.SurplusHits.WASTED
                                        ? ", but only from a later salvo."
                                        : ", even in the same salvo."))
                .grid(
                        "Chance to leave no mast at " + range + " in, by the target's masts",
                        "Dice",
                        masts,
                        masts,
                        (count, target) -> percent(salvo.withDice(count)
                                .at(inches(range))
                                .against(target)
                                .odds()
                                .chance(left -> left.masts() == 0)));
    }
}
