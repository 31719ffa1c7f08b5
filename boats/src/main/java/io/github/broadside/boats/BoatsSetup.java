package io.github.broadside.boats;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Conditions;
import io.github.broadside.core.Game;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Setup;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/** A salvage race being set up. Start from {@link Boats#game()}. Places and shapes are in inches. */
public final class BoatsSetup implements Setup<BoatsState, BoatsAction> {
    private final BoatsRules rules;
    private final Chart chart;
    private final Vector<Deployment.Entry> ownSides;
    private final TreeMap<Integer, Integer> hands;
    private final Option<Integer> firstTurn;

    private BoatsSetup(
            BoatsRules rules,
            Chart chart,
            Vector<Deployment.Entry> ownSides,
            TreeMap<Integer, Integer> hands,
            Option<Integer> firstTurn) {
        this.rules = rules;
        this.chart = chart;
        this.ownSides = ownSides;
        this.hands = hands;
        this.firstTurn = firstTurn;
    }

    static BoatsSetup standard() {
        return new BoatsSetup(BoatsRules.standard(), Scenarios.chart(), Vector.empty(), TreeMap.empty(), Option.none());
    }

    /** Names the scenario. The only one is {@code salvage-race}, from which every set-up starts, so changes stand. */
    public BoatsSetup scenario(String name) {
        Names.choose("boats scenario", name, List.of(Scenarios.SALVAGE_RACE), known -> known);
        return this;
    }

    /** Changes the house rules. */
    public BoatsSetup rules(UnaryOperator<BoatsRules> change) {
        return new BoatsSetup(change.apply(rules), chart, ownSides, hands, firstTurn);
    }

    @Override
    public BoatsSetup rule(String name, String value) {
        return rules(present -> present.with(name, value));
    }

    /** Changes the size of the table. */
    public BoatsSetup table(Length width, Length depth) {
        return on(chart.withTable(new Table(width.in(Unit.INCHES), depth.in(Unit.INCHES))));
    }

    /** Takes away the scenario's land and heaps, and leaves any of one's own. */
    public BoatsSetup openSea() {
        return on(chart.withOpenSea());
    }

    /** Adds a shore or an island. */
    public BoatsSetup land(Shape shape) {
        return on(chart.withLand(shape));
    }

    /** Adds a heap of cargo, which must be on land. */
    public BoatsSetup heap(Point at, Cargo cargo) {
        return on(chart.withHeap(new BoatsState.Heap(at, cargo)));
    }

    /** Changes the wind and the current. */
    public BoatsSetup conditions(Conditions conditions) {
        return on(chart.withConditions(conditions));
    }

    /** Changes how far east the line is, and how many loads a ship must bring to it. */
    public BoatsSetup finish(Length line, int loads) {
        return on(chart.withFinish(line.in(Unit.INCHES), Force.count(loads, "loads")));
    }

    /** Adds a side of one's own. Two such sides take the place of the scenario's. */
    public BoatsSetup side(String name, UnaryOperator<Force> force) {
        var side = new Deployment.Entry(name, force.apply(Force.NONE));
        return new BoatsSetup(rules, chart, ownSides.append(side), hands, firstTurn);
    }

    /** Gives a seat the first turn of the first round, with no roll for it. */
    public BoatsSetup firstTurn(int seat) {
        return new BoatsSetup(rules, chart, ownSides, hands, Option.some(seat));
    }

    /** A force is counted in the hands on board its ship. */
    @Override
    public BoatsSetup forceSize(int seat, int pieces) {
        if (seat < 0 || seat >= sides().size()) {
            throw new RefusedException(new Refusals.NotPlaying(seat));
        }
        if (pieces < 0 || pieces > NameIndex.MAX_PIECES) {
            throw new BadInputException("A ship has 0 to " + NameIndex.MAX_PIECES + " hands, not " + pieces);
        }
        return new BoatsSetup(rules, chart, ownSides, hands.put(seat, pieces), firstTurn);
    }

    private Vector<Deployment.Entry> sides() {
        Vector<Deployment.Entry> sides = ownSides.isEmpty() ? Scenarios.sides() : ownSides;
        return sides.zipWithIndex(
                (side, seat) -> hands.get(seat).map(side::withHands).getOrElse(side));
    }

    private BoatsSetup on(Chart other) {
        return new BoatsSetup(rules, other, ownSides, hands, firstTurn);
    }

    @Override
    public Game<BoatsState, BoatsAction> game() {
        return Boats.GAME;
    }

    @Override
    public Either<Refusal, BoatsState> layOut() {
        return new Deployment(rules, chart, sides(), firstTurn).layOut();
    }
}
