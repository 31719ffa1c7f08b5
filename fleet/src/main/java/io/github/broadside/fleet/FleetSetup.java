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
import java.util.function.UnaryOperator;

/** A battle ready to be started. Every method gives a new set-up, and leaves this one as it was. */
public final class FleetSetup implements Setup<FleetState, FleetAction> {
    private final FleetRules rules;
    private final Table table;
    private final Vector<Shape> islands;
    private final Vector<Force> sides;
    private final boolean sidesAreTheScenarios;

    private FleetSetup(
            FleetRules rules, Table table, Vector<Shape> islands, Vector<Force> sides, boolean sidesAreTheScenarios) {
        this.rules = rules;
        this.table = table;
        this.islands = islands;
        this.sides = sides;
        this.sidesAreTheScenarios = sidesAreTheScenarios;
    }

    static FleetSetup bare() {
        return new FleetSetup(FleetRules.standard(), Scenarios.USUAL_TABLE, Vector.empty(), Vector.empty(), false);
    }

    /** With the table, islands and ships of {@code squadrons}, {@code duel} or {@code club-night}. */
    public FleetSetup scenario(String name) {
        FleetSetup scenario = Scenarios.setOut(name, bare());
        return new FleetSetup(rules, scenario.table, scenario.islands, scenario.sides, true);
    }

    /** With the house rules changed: {@code rules(r -> r.withCommandShips())}. */
    public FleetSetup rules(UnaryOperator<FleetRules> change) {
        return new FleetSetup(change.apply(rules), table, islands, sides, sidesAreTheScenarios);
    }

    @Override
    public FleetSetup rule(String name, String value) {
        return rules(current -> current.with(name, value));
    }

    /** On open sea of this size, with no islands until some are added. */
    public FleetSetup table(Length width, Length depth) {
        Table sea = new Table(width.in(Unit.INCHES), depth.in(Unit.INCHES));
        return new FleetSetup(rules, sea, Vector.empty(), sides, sidesAreTheScenarios);
    }

    /** With one more island, measured in inches. */
    public FleetSetup island(Shape shore) {
        return new FleetSetup(rules, table, islands.append(shore), sides, sidesAreTheScenarios);
    }

    /** With a side of one's own. The first takes the place of the scenario's ships; a battle needs two. */
    public FleetSetup side(String name, UnaryOperator<Force> ships) {
        Vector<Force> earlier = sidesAreTheScenarios ? Vector.empty() : sides;
        return new FleetSetup(rules, table, islands, earlier.append(ships.apply(new Force(name))), false);
    }

    /** A squadron can only be made smaller, since every ship needs a place of its own. */
    @Override
    public FleetSetup forceSize(int seat, int pieces) {
        Seq<String> seats = game().seats(layOut().getOrElseThrow(RefusedException::new));
        if (seat < 0 || seat >= seats.size()) {
            throw new RefusedException(new Refusals.NotPlaying(seat));
        }
        Vector<Force> resized = sides.map(side -> side.keeping(seats.get(seat), pieces));
        return new FleetSetup(rules, table, islands, resized, sidesAreTheScenarios);
    }

    @Override
    public Game<FleetState, FleetAction> game() {
        return Fleet.GAME;
    }

    @Override
    public Either<Refusal, FleetState> layOut() {
        var deployment = new Deployment(rules, table, islands, sides.map(Force::name), sides.map(Force::musters));
        return Either.narrow(deployment.layOut());
    }
}
