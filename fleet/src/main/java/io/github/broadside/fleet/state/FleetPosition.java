package io.github.broadside.fleet.state;

import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Result;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.FleetState;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.Ship;
import io.github.broadside.fleet.Squadron;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The state of a battle. Its components are the save format. */
public record FleetPosition(
        FleetRules rules,
        Table table,
        Array<Shape> islands,
        Array<String> sides,
        Array<Squadron> squadrons,
        Vessels vessels,
        Turn turn,
        Option<Result> result)
        implements FleetState {
    /** The one kind of state that there is. */
    public static FleetPosition of(FleetState state) {
        return (FleetPosition) state;
    }

    public FleetPosition with(Turn next) {
        return new FleetPosition(rules, table, islands, sides, squadrons, vessels, next, result);
    }

    public FleetPosition with(Vessel ship) {
        return new FleetPosition(rules, table, islands, sides, squadrons, vessels.with(ship), turn, result);
    }

    public FleetPosition withSquadrons(Array<Squadron> changed) {
        return new FleetPosition(rules, table, islands, sides, changed, vessels, turn, result);
    }

    public FleetPosition endedBy(Result ending) {
        Turn over = turn.withWaiting(Array.empty());
        return new FleetPosition(rules, table, islands, sides, squadrons, vessels, over, Option.some(ending));
    }

    /** The squadron whose orders are wanted. */
    public Squadron asked() {
        return squadrons.get(turn.squadron());
    }

    /** Whether a seat has not conceded to an ally. */
    public boolean isPlaying(int seat) {
        return squadrons.get(seat).seat() == seat;
    }

    /** The seats that still play for a side. */
    public Seq<Integer> seatsOf(int side) {
        return Array.range(0, squadrons.size())
                .filter(seat -> squadrons.get(seat).side() == side && isPlaying(seat));
    }

    @Override
    public Seq<Ship> ships() {
        return Vector.narrow(vessels.all());
    }

    @Override
    public Vessel ship(String name) {
        return vessels.named(name).getOrElseThrow(() -> new RefusedException(new Refusals.NoSuchPiece(name)));
    }

    @Override
    public int round() {
        return turn.number();
    }

    @Override
    public int initiative() {
        return turn.initiative();
    }

    @Override
    public Phase phase() {
        return turn.phase();
    }

    @Override
    public Seq<Ship> yetToAct() {
        return turn.waiting().filter(turn::canAct).map(waiting -> vessels.get(waiting.ship()));
    }

    @Override
    public int masts(int side) {
        int masts = 0;
        for (int id = 0; id < vessels.size(); id++) {
            Vessel ship = vessels.get(id);
            masts += ship.side() == side ? ship.masts() : 0;
        }
        return masts;
    }

    @Override
    public Length moveAllowance(String ship) {
        return Length.inches(Allowance.inches(ship(ship), rules));
    }

    @Override
    public int turnAllowance(String ship) {
        return Allowance.turns(ship(ship), rules);
    }

    @Override
    public boolean isBoxedIn(String ship) {
        return ship(ship).masts() > 0 && SeaRoom.round(ship(ship), this).isBoxedIn();
    }

    @Override
    public int dice(String ship) {
        return Allowance.dice(ship(ship), rules);
    }

    @Override
    public Length range(String ship, String target) {
        return Length.inches(ship(ship).hull().gapTo(ship(target).hull()));
    }

    @Override
    public double visibleFraction(String ship, String target) {
        return Lookout.from(ship(ship), this, range(ship, target).value()).visibleFraction(ship(target));
    }

    @Override
    public Seq<Ship> targets(String ship) {
        return ship(ship).masts() == 0
                ? Array.empty()
                : Lookout.from(ship(ship), this).targets().map(vessels::get);
    }

    @Override
    public String toString() {
        return Fleet.GAME.describe(this);
    }
}
