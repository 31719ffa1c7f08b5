package io.github.broadside.skirmish;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Setup;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.table.Unit;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.scenario.LayingOut;
import io.github.broadside.skirmish.scenario.Scenario;
import io.github.broadside.skirmish.scenario.Scenarios;
import io.github.broadside.skirmish.state.Battery;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.function.UnaryOperator;

/** A skirmish ready to start. With sides it is an open fight on any table; with an island it is a treasure hunt. */
public final class SkirmishSetup implements Setup<SkirmishState, SkirmishAction> {
    /** One side's pirates, for an open fight. */
    public static final class Side {
        private final Vector<Scenario.Placed> pirates;

        private Side(Vector<Scenario.Placed> pirates) {
            this.pirates = pirates;
        }

        /** This side with one more pirate, at a place in inches. */
        public Side pirate(Pirate pirate, Point at) {
            return new Side(pirates.append(new Scenario.Placed(pirate, at)));
        }
    }

    private final SkirmishRules rules;
    private final Scenario scenario;

    SkirmishSetup(SkirmishRules rules, Scenario scenario) {
        this.rules = rules;
        this.scenario = scenario;
    }

    private SkirmishSetup with(Scenario other) {
        return new SkirmishSetup(rules, other);
    }

    /** The table and forces of {@code treasure-hunt} or {@code brawl}, under the same house rules. */
    public SkirmishSetup scenario(String name) {
        return with(Scenarios.named(name));
    }

    /** With the house rules changed. */
    public SkirmishSetup rules(UnaryOperator<SkirmishRules> change) {
        return new SkirmishSetup(change.apply(rules), scenario);
    }

    @Override
    public SkirmishSetup rule(String name, String value) {
        return rules(old -> old.with(name, value));
    }

    /** A treasure hunt for 2 to 6 seats. */
    public SkirmishSetup seats(int seats) {
        return rules(old -> old.withSeats(seats));
    }

    /** With so many of a card in the play deck: one of the game's, or one's own. */
    public SkirmishSetup card(Card card, int count) {
        return rules(old -> old.withDeck(old.deck().with(card, count)));
    }

    /** A bare table of this size, with no terrain or cannon. */
    public SkirmishSetup table(Length width, Length depth) {
        return with(
                scenario.on(new Table(width.in(Unit.INCHES), depth.in(Unit.INCHES)), Vector.empty(), Vector.empty()));
    }

    /** With one more patch of terrain, in inches. */
    public SkirmishSetup terrain(Ground ground, Shape shape) {
        return with(scenario.on(
                scenario.table(), scenario.terrain().append(new Terrain(ground, shape)), scenario.cannon()));
    }

    /** With one more cannon, loaded with ball, whose muzzle is at a place. */
    public SkirmishSetup cannon(String name, Point at, Angle facing) {
        return with(scenario.on(
                scenario.table(), scenario.terrain(), scenario.cannon().append(Battery.loaded(name, at, facing))));
    }

    /** With one more side in an open fight. The first replaces the scenario's forces, or the whole of a treasure hunt. */
    public SkirmishSetup side(String name, UnaryOperator<Side> pirates) {
        return with(scenario.plus(new Scenario.Force(name, pirates.apply(new Side(Vector.empty())).pirates)));
    }

    /** A side of an open fight can only be made smaller, since every pirate needs a place of his own. */
    @Override
    public SkirmishSetup forceSize(int seat, int pieces) {
        return with(scenario.keeping(seat, pieces));
    }

    /** A treasure hunt on this island. */
    public SkirmishSetup island(Island island) {
        return with(scenario.hunting(island, scenario.crew()));
    }

    /** A treasure hunt with this crew, the Captain first. */
    public SkirmishSetup crew(Iterable<Pirate> crew) {
        return with(scenario.hunting(scenario.island().getOrElse(Island.standard()), Vector.ofAll(crew)));
    }

    @Override
    public Game<SkirmishState, SkirmishAction> game() {
        return Skirmish.GAME;
    }

    @Override
    public Either<Refusal, SkirmishState> layOut() {
        return Either.narrow(LayingOut.of(scenario, rules));
    }
}
