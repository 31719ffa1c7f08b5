package io.github.broadside.boats;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.boats.setup.Chart;
import io.github.broadside.boats.setup.RacePlan;
import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Setup;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.table.Unit;
import io.vavr.control.Either;
import java.util.function.UnaryOperator;

/** A salvage race being set up. Start from {@link Boats#game()}. Places and shapes are in inches. */
public final class BoatsSetup implements Setup<BoatsState, BoatsAction> {
    static final BoatsSetup STANDARD = new BoatsSetup(RacePlan.STANDARD);

    private final RacePlan plan;

    private BoatsSetup(RacePlan plan) {
        this.plan = plan;
    }

    /** Starts from {@code salvage-race} or {@code fair-wind}, whose ships have sails. Changes of one's own stand. */
    public BoatsSetup scenario(String name) {
        return new BoatsSetup(plan.withScenario(name));
    }

    /** Changes the house rules. */
    public BoatsSetup rules(UnaryOperator<BoatsRules> change) {
        return new BoatsSetup(plan.withRules(change.apply(plan.rules())));
    }

    @Override
    public BoatsSetup rule(String name, String value) {
        return rules(present -> present.with(name, value));
    }

    /** Changes the size of the table. */
    public BoatsSetup table(Length width, Length depth) {
        return on(plan.chart().withTable(new Table(width.in(Unit.INCHES), depth.in(Unit.INCHES))));
    }

    /** Takes away the scenario's land and heaps, and leaves any of one's own. */
    public BoatsSetup openSea() {
        return on(plan.chart().withOpenSea());
    }

    /** Adds a shore or an island. */
    public BoatsSetup land(Shape shape) {
        return on(plan.chart().withLand(shape));
    }

    /** Adds a heap of cargo, which must be on land. */
    public BoatsSetup heap(Point at, Cargo cargo) {
        return on(plan.chart().withHeap(new BoatsState.Heap(at, cargo)));
    }

    /** Changes the wind and the current. */
    public BoatsSetup conditions(Conditions conditions) {
        return on(plan.chart().withConditions(conditions));
    }

    /** Changes how far east the line is, and how many loads a ship must bring to it. */
    public BoatsSetup finish(Length line, int loads) {
        return on(plan.chart().withFinish(line.in(Unit.INCHES), loads));
    }

    /** Adds a side of one's own. Two such sides take the place of the scenario's. */
    public BoatsSetup side(String name, UnaryOperator<Force> force) {
        return new BoatsSetup(plan.withSide(name, force));
    }

    /** Gives a seat the first turn of the first round, with no roll for it. */
    public BoatsSetup firstTurn(int seat) {
        return new BoatsSetup(plan.withFirstTurn(seat));
    }

    /** A force is counted in the hands on board its ship. */
    @Override
    public BoatsSetup forceSize(int seat, int pieces) {
        return new BoatsSetup(plan.withHands(seat, pieces));
    }

    private BoatsSetup on(Chart other) {
        return new BoatsSetup(plan.on(other));
    }

    @Override
    public Game<BoatsState, BoatsAction> game() {
        return Boats.GAME;
    }

    @Override
    public Either<Refusal, BoatsState> layOut() {
        return plan.layOut();
    }
}
