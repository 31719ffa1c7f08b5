package io.github.broadside.fleet.rules;

import io.github.broadside.core.Umpire;
import io.github.broadside.fleet.Fleet;
import io.github.broadside.fleet.FleetEvent;
import io.github.broadside.fleet.FleetRules;
import io.github.broadside.fleet.Initiative;
import io.github.broadside.fleet.Phase;
import io.github.broadside.fleet.rules.gunnery.Damage;
import io.github.broadside.fleet.rules.gunnery.Gunnery;
import io.github.broadside.fleet.rules.victory.Ending;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Turn;
import io.github.broadside.fleet.state.Vessel;
import io.github.broadside.fleet.state.Waiting;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** The order of a turn: initiative, then each side's moving and firing, squadron by squadron, then the turn's end. */
public final class Turns {
    /** One side's moving or firing. */
    public record Stage(boolean hasInitiative, Phase phase) {
        public int side(FleetPosition battle) {
            return hasInitiative ? battle.initiative() : 1 - battle.initiative();
        }
    }

    private static final Array<Stage> PHASED = Array.of(
            new Stage(true, Phase.MOVEMENT),
            new Stage(false, Phase.MOVEMENT),
            new Stage(true, Phase.FIRING),
            new Stage(false, Phase.FIRING));

    private static final Array<Stage> SIDE_BY_SIDE = Array.of(
            new Stage(true, Phase.MOVEMENT),
            new Stage(true, Phase.FIRING),
            new Stage(false, Phase.MOVEMENT),
            new Stage(false, Phase.FIRING));

    private Turns() {}

    static FleetPosition beginTurn(FleetPosition battle, Umpire umpire) {
        int number = battle.round() + 1;
        umpire.tell(new FleetEvent.TurnBegan(number));

        // Seats alternate between the sides, so squadrons 0 and 1 are their senior ones.
        Initiative roll = Fleet.initiative()
                .in(battle)
                .thrownBy(
                        battle.squadrons().get(0).seat(),
                        battle.sides().get(0),
                        battle.squadrons().get(1).seat(),
                        battle.sides().get(1));
        int winner = (number == 1 ? roll : roll.lastLostBy(1 - battle.initiative())).roll(umpire);
        umpire.tell(new FleetEvent.InitiativeWon(battle.sides().get(winner)));

        return askNext(battle.with(new Turn(number, winner, Phase.MOVEMENT, 0, Array.empty())), 0, 0, umpire);
    }

    /** Stays with the squadron while it has a ship to order, and then moves on. */
    static FleetPosition goOn(FleetPosition battle, Umpire umpire) {
        return battle.turn().wantsOrders() ? battle : finishSquadron(battle, umpire);
    }

    static FleetPosition finishSquadron(FleetPosition battle, Umpire umpire) {
        int stage = stageOf(battle, battle.asked().side(), battle.phase());
        return askNext(battle, stage, battle.turn().squadron() + 1, umpire);
    }

    /** Whether a ship's chance to move, or to fire, in this turn is still to come. */
    public static boolean isYetTo(Phase phase, Vessel ship, FleetPosition battle) {
        int now = stageOf(battle, battle.asked().side(), battle.phase());
        int then = stageOf(battle, ship.side(), phase);
        return then == now
                ? ship.squadron() > battle.turn().squadron() || battle.turn().isWaiting(ship.id())
                : then > now;
    }

    /** Goes on to the next squadron that has an order to give; with none left, ends the turn. */
    private static FleetPosition askNext(FleetPosition battle, int fromStage, int fromSquadron, Umpire umpire) {
        Array<Stage> stages = stages(battle);
        for (int stage = fromStage; stage < stages.size(); stage++) {
            Option<Turn> next = firstWithOrders(battle, stages.get(stage), stage == fromStage ? fromSquadron : 0);
            if (next.isDefined()) {
                return battle.with(next.get());
            }
        }
        return endTurn(battle, umpire);
    }

    /** A side's squadrons act in seat order. */
    private static Option<Turn> firstWithOrders(FleetPosition battle, Stage stage, int fromSquadron) {
        for (int squadron = fromSquadron; squadron < battle.squadrons().size(); squadron++) {
            if (battle.squadrons().get(squadron).side() == stage.side(battle)) {
                Turn turn = ask(battle, squadron, stage.phase);
                if (turn.wantsOrders()) {
                    return Option.some(turn);
                }
            }
        }
        return Option.none();
    }

    private static FleetPosition endTurn(FleetPosition battle, Umpire umpire) {
        FleetPosition ended = Ending.atTurnEnd(Damage.countAll(battle, umpire), umpire);
        return ended.result().isDefined() ? ended : beginTurn(ended, umpire);
    }

    private static Turn ask(FleetPosition battle, int squadron, Phase phase) {
        List<Waiting> waiting = new ArrayList<>();
        for (int id = 0; id < battle.vessels().size(); id++) {
            Vessel ship = battle.vessels().get(id);
            if (ship.squadron() == squadron && ship.masts() > 0) {
                waiting.add(phase == Phase.FIRING ? Gunnery.ready(battle, ship) : new Waiting(id, Array.empty()));
            }
        }
        return new Turn(battle.round(), battle.initiative(), phase, squadron, Array.ofAll(waiting));
    }

    private static int stageOf(FleetPosition battle, int side, Phase phase) {
        Array<Stage> stages = stages(battle);
        int place = 0;
        while (stages.get(place).phase != phase || stages.get(place).side(battle) != side) {
            place++;
        }
        return place;
    }

    public static Array<Stage> stages(FleetPosition battle) {
        return battle.rules().sequence() == FleetRules.Sequence.SIDE_BY_SIDE ? SIDE_BY_SIDE : PHASED;
    }
}
