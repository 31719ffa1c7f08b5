package io.github.broadside.fleet;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Setup;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.table.Unit;
import io.github.broadside.fleet.scenarios.Deployment;
import io.github.broadside.fleet.scenarios.Scenarios;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/** A battle ready to be started. Every method gives a new set-up, and leaves this one as it was. */
public final class FleetSetup implements Setup<FleetState, FleetAction> {
    /** What is on the table. */
    private record Layout(Table table, Vector<Shape> islands, Vector<Force> sides) {}

    private final FleetRules rules;
    private final Layout scenario;
    private final Option<Table> ownTable;
    private final Vector<Shape> ownIslands;
    private final Vector<Force> ownSides;

    private FleetSetup(
            FleetRules rules,
            Layout scenario,
            Option<Table> ownTable,
            Vector<Shape> ownIslands,
            Vector<Force> ownSides) {
        this.rules = rules;
        this.scenario = scenario;
        this.ownTable = ownTable;
        this.ownIslands = ownIslands;
        this.ownSides = ownSides;
    }

    static FleetSetup bare() {
        var emptySea = new Layout(Scenarios.USUAL_TABLE, Vector.empty(), Vector.empty());
        return new FleetSetup(FleetRules.standard(), emptySea, Option.none(), Vector.empty(), Vector.empty());
    }

    /**
     * Starts from {@code squadrons}, {@code duel} or {@code club-night}. A table, islands and sides of one's own are
     * kept, whether they are given before or after.
     */
    public FleetSetup scenario(String name) {
        return new FleetSetup(rules, Scenarios.setOut(name, bare()).layout(), ownTable, ownIslands, ownSides);
    }

    /** With the house rules changed: {@code rules(r -> r.withCommandShips())}. */
    public FleetSetup rules(UnaryOperator<FleetRules> change) {
        return new FleetSetup(change.apply(rules), scenario, ownTable, ownIslands, ownSides);
    }

    @Override
    public FleetSetup rule(String name, String value) {
        return rules(current -> current.with(name, value));
    }

    /** On a sea of this size, in place of the scenario's table and its islands. Islands of one's own are kept. */
    public FleetSetup table(Length width, Length depth) {
        Table sea = new Table(width.in(Unit.INCHES), depth.in(Unit.INCHES));
        return new FleetSetup(rules, scenario, Option.some(sea), ownIslands, ownSides);
    }

    /** With one more island, measured in inches. */
    public FleetSetup island(Shape shore) {
        return new FleetSetup(rules, scenario, ownTable, ownIslands.append(shore), ownSides);
    }

    /** With a side of one's own. The first takes the place of the scenario's ships; a battle needs two. */
    public FleetSetup side(String name, UnaryOperator<Force> ships) {
        return new FleetSetup(rules, scenario, ownTable, ownIslands, ownSides.append(ships.apply(new Force(name))));
    }

    /** A squadron can only be made smaller, since every ship needs a place of its own. */
    @Override
    public FleetSetup forceSize(int seat, int pieces) {
        Seq<String> seats = game().seats(layOut().getOrElseThrow(RefusedException::new));
        if (seat < 0 || seat >= seats.size()) {
            throw new RefusedException(new Refusals.NotPlaying(seat));
        }
        Vector<Force> resized = layout().sides.map(side -> side.keeping(seats.get(seat), pieces));
        if (ownSides.isEmpty()) {
            var smaller = new Layout(scenario.table, scenario.islands, resized);
            return new FleetSetup(rules, smaller, ownTable, ownIslands, ownSides);
        }
        return new FleetSetup(rules, scenario, ownTable, ownIslands, resized);
    }

    @Override
    public Game<FleetState, FleetAction> game() {
        return Fleet.GAME;
    }

    @Override
    public Either<Refusal, FleetState> layOut() {
        Layout layout = layout();
        var deployment = new Deployment(
                rules, layout.table, layout.islands, layout.sides.map(Force::name), layout.sides.map(Force::musters));
        return Either.narrow(deployment.layOut());
    }

    private Layout layout() {
        Vector<Shape> islands = ownTable.isDefined() ? ownIslands : scenario.islands.appendAll(ownIslands);
        Vector<Force> sides = ownSides.isEmpty() ? scenario.sides : ownSides;
        return new Layout(ownTable.getOrElse(scenario.table), islands, sides);
    }
}
