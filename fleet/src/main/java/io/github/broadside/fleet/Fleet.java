package io.github.broadside.fleet;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Edit;
import io.github.broadside.core.Game;
import io.github.broadside.fleet.FleetAction.End;
import io.github.broadside.fleet.game.FleetGame;

/**
 * Pirate Fun, by Mick A: two fleets sail, turn and shoot each other's masts away. Lengths are in inches.
 *
 * <pre>{@code
 * var match = Fleet.game().scenario("duel").start(Dice.seeded(7));
 * var next = match.play(ship("Resolute").sail(inches(4)).port().sail(inches(2)));
 * }</pre>
 */
public final class Fleet {
    /** The rules, for a search or a loader. */
    public static final Game<FleetState, FleetAction> GAME = new FleetGame();

    private Fleet() {}

    /** A set-up to build on: the scenario {@code squadrons}, under the standard rules. */
    public static FleetSetup game() {
        return FleetSetup.STANDARD;
    }

    /** No changes yet, to start in the middle of a game or to correct one. */
    public static FleetEdit edit() {
        return new FleetEdit(Edit.Steps.none());
    }

    /** The game's own bot. */
    public static Bot<FleetState, FleetAction> heuristic() {
        return GAME.heuristic();
    }

    /** Starts an order: {@code ship("Gull").sail(inches(3)).port()}, {@code ship("Gull").fireAt("Resolute")}. */
    public static Orders ship(String name) {
        return new Orders(name);
    }

    /** Ends the squadron's moving or firing. Ships without orders stay still, or hold their fire. */
    public static FleetAction end() {
        return new End();
    }

    /** The same number, so that a set-up can read {@code masts(4)}. */
    public static int masts(int count) {
        return count;
    }

    /** A salvo of so many dice at one target, with no game round it: at point-blank range, against five masts. */
    public static Salvo salvo(int dice) {
        return Salvo.of(dice);
    }

    /** The roll for the initiative, as on the first turn. */
    public static Initiative initiative() {
        return Initiative.FIRST_TURN;
    }
}
