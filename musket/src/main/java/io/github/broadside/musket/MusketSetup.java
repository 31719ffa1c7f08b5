package io.github.broadside.musket;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Setup;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.table.Unit;
import io.github.broadside.musket.field.Ground;
import io.github.broadside.musket.scenarios.Deployment;
import io.github.broadside.musket.scenarios.Deployment.Side;
import io.github.broadside.musket.scenarios.Scenario;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/** A musket game being set up. Start from {@link Musket#game()}. The first side has the west edge and seat 0. */
public final class MusketSetup implements Setup<MusketState, MusketAction> {
    private final MusketRules rules;
    private final Ground ground;
    private final Vector<Side> scenarioSides;
    private final Vector<Side> ownSides;
    private final Option<Integer> firstTurn;

    private MusketSetup(
            MusketRules rules,
            Ground ground,
            Vector<Side> scenarioSides,
            Vector<Side> ownSides,
            Option<Integer> firstTurn) {
        this.rules = rules;
        this.ground = ground;
        this.scenarioSides = scenarioSides;
        this.ownSides = ownSides;
        this.firstTurn = firstTurn;
    }

    static MusketSetup standard() {
        Scenario scenario = Scenario.OPEN_FIELD;
        return new MusketSetup(
                MusketRules.standard(), scenario.ground(), scenario.sides(), Vector.empty(), Option.none());
    }

    /** Takes the table, terrain and forces of {@code open-field}, {@code farmstead} or {@code cavalry-raid}. */
    public MusketSetup scenario(String name) {
        Scenario scenario = Kinds.parse("musket scenario", name, Scenario.class);
        return new MusketSetup(rules, scenario.ground(), scenario.sides(), ownSides, firstTurn);
    }

    /** Changes the house rules. */
    public MusketSetup rules(UnaryOperator<MusketRules> change) {
        return new MusketSetup(change.apply(rules), ground, scenarioSides, ownSides, firstTurn);
    }

    @Override
    public MusketSetup rule(String name, String value) {
        return rules(present -> present.with(name, value));
    }

    /** Changes the size of the table. */
    public MusketSetup table(Length width, Length depth) {
        var table = new Table(width.in(Unit.CENTIMETRES), depth.in(Unit.CENTIMETRES));
        return on(new Ground(table, ground.terrain()));
    }

    /** Adds a piece of terrain. */
    public MusketSetup terrain(Terrain terrain, Shape shape) {
        return on(new Ground(ground.table(), ground.terrain().append(new Feature(terrain, shape))));
    }

    /** Adds a side of one's own. Two such sides take the place of the scenario's. */
    public MusketSetup side(String name, UnaryOperator<Force> force) {
        var side = new Side(name, force.apply(Force.NONE).recruits);
        return new MusketSetup(rules, ground, scenarioSides, ownSides.append(side), firstTurn);
    }

    /** Gives a seat the first turn, with no roll for it. */
    public MusketSetup firstTurn(int seat) {
        return new MusketSetup(rules, ground, scenarioSides, ownSides, Option.some(seat));
    }

    private MusketSetup on(Ground other) {
        return new MusketSetup(rules, other, scenarioSides, ownSides, firstTurn);
    }

    @Override
    public Game<MusketState, MusketAction> game() {
        return Musket.GAME;
    }

    @Override
    public Either<Refusal, MusketState> layOut() {
        return new Deployment(rules, ground).layOut(ownSides.isEmpty() ? scenarioSides : ownSides, firstTurn);
    }
}
