package io.github.broadside.boats;

import io.github.broadside.boats.game.BoatsGame;
import io.github.broadside.boats.seamanship.Boat;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Davits;
import io.github.broadside.boats.seamanship.Flotilla;
import io.github.broadside.boats.seamanship.Gunnery;
import io.github.broadside.boats.seamanship.Rowing;
import io.github.broadside.boats.seamanship.Ship.Way;
import io.github.broadside.boats.seamanship.Swimming;
import io.github.broadside.core.Bot;
import io.github.broadside.core.Edit;
import io.github.broadside.core.Game;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Length;
import io.github.broadside.core.table.Unit;
import io.vavr.collection.List;

/**
 * The salvage race: two crews lower boats, fetch loads from a beach, and tow their ships over a line. It is played with
 * Boats and Canoes, by Baggins Wood Ltd; to use those rules in another game, start from {@link Boat} and {@link Rowing}.
 *
 * <pre>{@code
 * var match = Boats.game().firstTurn(0).start(Dice.seeded(7));
 * var next = match.play(boat("Gig").lower(at(30, 6), facing(WEST), 4));
 * Odds<Davits.Outcome> odds = Boats.lower(Way.UNDER_WAY).odds();
 * }</pre>
 */
public final class Boats {
    /** The rules, for a search or for loading a save. */
    public static final Game<BoatsState, BoatsAction> GAME = new BoatsGame();

    private Boats() {}

    /** A game to set up. Left as it is, it is the scenario {@code salvage-race}. */
    public static BoatsSetup game() {
        return BoatsSetup.STANDARD;
    }

    /** No changes yet, to start in the middle of a game or to correct one. */
    public static BoatsEdit edit() {
        return new BoatsEdit(Edit.Steps.none());
    }

    /** The game's own bot, which races with its quickest boats, blocks with any other, and shoots what blocks it. */
    public static Bot<BoatsState, BoatsAction> heuristic() {
        return GAME.heuristic();
    }

    /** Starts an order to the boat of this name. */
    public static Orders boat(String name) {
        return new Orders(name);
    }

    /** Starts a course. */
    public static Course course() {
        return Course.START;
    }

    /** The order to tow the ship on one heading. */
    public static BoatsAction tow(Angle heading, Length distance) {
        return new BoatsAction.Tow(List.of(new BoatsAction.Pull(heading, distance.in(Unit.INCHES))));
    }

    /** The order that ends a side's turn. */
    public static BoatsAction endTurn() {
        return new BoatsAction.EndTurn();
    }

    /** The lowering of a boat. */
    public static Davits lower(Way ship) {
        return Davits.lower(ship);
    }

    /** The hoisting of a boat. */
    public static Davits hoist(Way ship) {
        return Davits.hoist(ship);
    }

    /** The launching of a boat at the cry of Abandon Ship. */
    public static Davits abandonShip() {
        return Davits.abandonShip();
    }

    /** A shot from a light cannon. */
    public static Gunnery shot() {
        return Gunnery.shot();
    }

    /** A turn in a flotilla of so many figures. */
    public static Flotilla flotilla(int figures) {
        return Flotilla.of(figures);
    }

    /** A figure's turn in the water. */
    public static Swimming swim() {
        return Swimming.turn();
    }
}
