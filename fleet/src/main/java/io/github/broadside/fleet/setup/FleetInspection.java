package io.github.broadside.fleet.setup;

import io.github.broadside.core.Faults;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.github.broadside.fleet.Condition;
import io.github.broadside.fleet.FleetRefusal;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.Squadron;
import io.github.broadside.fleet.rules.gunnery.Gunnery;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Turn;
import io.github.broadside.fleet.state.Vessel;
import io.github.broadside.fleet.state.Vessels;
import io.github.broadside.fleet.state.Waiting;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Finds what is impossible about a position, and puts right what follows from an edit. */
public final class FleetInspection {
    private FleetInspection() {}

    public static void inspect(FleetPosition battle, Faults faults) {
        faults.addAll(misplaced(battle.vessels(), battle.table(), battle.islands()));
        faults.within("The number of sides", battle.sides().size(), 2, 2);
        faults.addAll(NameIndex.check(battle.sides()));
        faults.addAll(NameIndex.check(battle.squadrons().map(Squadron::name)));
        faults.within("The number of squadrons", battle.squadrons().size(), 2, NameIndex.MAX_PIECES);
        battle.squadrons().forEachWithIndex((squadron, place) -> inspect(squadron, place, battle, faults));
        battle.vessels().all().forEach(ship -> inspect(ship, battle, faults));
        Turn turn = battle.turn();
        faults.within("The turn", turn.number(), 1, battle.rules().roundCap());
        faults.within("The side with the initiative", turn.initiative(), 0, 1);
        faults.within(
                "The squadron that is being asked",
                turn.squadron(),
                0,
                battle.squadrons().size() - 1);
        Array<Integer> ids = turn.waiting().map(Waiting::ship);
        faults.require(
                ids.equals(ids.distinct().sorted()), "The waiting ships must be listed once each, in order of id");
        turn.waiting().forEach(waiting -> inspect(waiting, battle, faults));
    }

    private static void inspect(Squadron squadron, int place, FleetPosition battle, Faults faults) {
        String name = squadron.name();
        // The sides' senior squadrons throw for the initiative.
        faults.within(name + "'s side", squadron.side(), place == 1 ? 1 : 0, place == 0 ? 0 : 1);
        if (faults.within(
                name + "'s seat", squadron.seat(), 0, battle.squadrons().size() - 1)) {
            faults.require(
                    battle.isPlaying(squadron.seat())
                            && battle.squadrons().get(squadron.seat()).side() == squadron.side(),
                    name + " takes its orders from seat " + squadron.seat() + ", which does not play for its side");
        }
        Vector<Vessel> ships = battle.vessels().all().filter(ship -> ship.squadron() == place);
        faults.addAll(Option.when(ships.isEmpty(), new FleetRefusal.EmptySquadron(name)));
        int leaders = ships.count(Vessel::commandShip);
        faults.addAll(Option.when(leaders > 1, new FleetRefusal.TooManyCommandShips(name, leaders)));
    }

    private static void inspect(Vessel ship, FleetPosition battle, Faults faults) {
        String name = ship.name();
        if (faults.within(
                name + "'s squadron", ship.squadron(), 0, battle.squadrons().size() - 1)) {
            int side = battle.squadrons().get(ship.squadron()).side();
            faults.require(
                    ship.side() == side, name + " is of side " + ship.side() + ", but her squadron is of side " + side);
        }
        if (faults.within(
                "The number of masts that " + name + " began with", ship.startingMasts(), 1, Condition.MOST_MASTS)) {
            faults.within("The number of " + name + "'s masts", ship.masts(), 0, ship.startingMasts());
        }
        int due = ship.conditionDue().compareTo(ship.condition());
        faults.require(
                due == 0 || (due > 0 && isSimultaneous(battle)),
                name + " is " + Kinds.of(ship.condition()) + ", and cannot be due to be "
                        + Kinds.of(ship.conditionDue()));
    }

    private static void inspect(Waiting waiting, FleetPosition battle, Faults faults) {
        if (!faults.within(
                "The id of a waiting ship", waiting.ship(), 0, battle.vessels().size() - 1)) {
            return;
        }
        Vessel ship = battle.vessels().get(waiting.ship());
        faults.require(
                ship.squadron() == battle.turn().squadron(),
                ship.name() + " is waiting for an order, but her squadron is not being asked");
        if (faults.require(ship.masts() > 0, ship.name() + " is waiting for an order, but has no mast")) {
            Array<Integer> targets = lookingAfresh(waiting, battle).targets();
            faults.require(
                    waiting.targets().equals(targets),
                    ship.name() + "'s targets are " + Json.of(waiting.targets()) + ", but must be " + Json.of(targets));
        }
    }

    /** Every ship afloat that is off the table, aground, or on another. */
    static Vector<Refusal> misplaced(Vessels vessels, Table table, Seq<Shape> islands) {
        var found = new ArrayList<Refusal>();
        for (Vessel ship : vessels.all().filter(Vessel::isAfloat)) {
            if (!table.holds(ship.hull())) {
                found.add(new FleetRefusal.SetOutOffTable(ship.name(), ship.centre(), table));
            }
            if (islands.exists(ship.hull()::overlaps)) {
                found.add(new FleetRefusal.Aground(ship.name(), 0));
            }
            Vector.ofAll(vessels.near(ship, 0))
                    .find(other -> other.id() < ship.id() && ship.hull().overlaps(other.hull()))
                    .forEach(other -> found.add(new FleetRefusal.Overlap(
                            ship.name(), other.name(), ship.centre().distanceTo(other.centre()))));
        }
        return Vector.ofAll(found);
    }

    /** Damage that has only been changed is not held over, a ship with no mast waits for no order, and the rest look again. */
    public static FleetPosition followThrough(FleetPosition before, FleetPosition after) {
        FleetPosition battle = after.vessels().all().zip(before.vessels().all()).foldLeft(after, (now, pair) -> {
            Vessel ship = pair._1();
            boolean alone = ship.condition() != pair._2().condition()
                    && ship.conditionDue() == pair._2().conditionDue();
            return alone && !isSimultaneous(now) ? now.with(ship.dueToBe(ship.condition())) : now;
        });
        return battle.with(battle.turn()
                .withWaiting(battle.turn()
                        .waiting()
                        .filter(waiting -> battle.vessels().get(waiting.ship()).masts() > 0)
                        .map(waiting -> lookingAfresh(waiting, battle))));
    }

    private static Waiting lookingAfresh(Waiting waiting, FleetPosition battle) {
        return battle.phase() == Phase.FIRING
                ? Gunnery.ready(battle, battle.vessels().get(waiting.ship()))
                : new Waiting(waiting.ship(), Array.empty());
    }

    static boolean isSimultaneous(FleetPosition battle) {
        return battle.rules().sequence() == FleetRules.Sequence.SIMULTANEOUS_FIRE;
    }
}
