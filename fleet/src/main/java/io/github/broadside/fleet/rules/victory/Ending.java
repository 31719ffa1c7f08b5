package io.github.broadside.fleet.rules.victory;

import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.fleet.FleetEvent;
import io.github.broadside.fleet.FleetParts;
import io.github.broadside.fleet.Squadron;
import io.github.broadside.fleet.state.FleetPosition;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The ways in which a battle ends. A side wins together. */
public final class Ending {
    private static final String DISMASTED = "dismasted";

    private Ending() {}

    /** A side with no mast left has lost; after the last turn, so has the side with fewer. */
    public static FleetPosition atTurnEnd(FleetPosition battle, Umpire umpire) {
        for (Result claimed : battle.rules().victory(FleetParts.VICTORY, battle, battle.sides(), umpire)) {
            return battle.endedBy(new Result(claimed.winners().flatMap(battle::seatsOf), claimed.reason()));
        }
        int first = battle.masts(0);
        int second = battle.masts(1);
        boolean dismasted = first == 0 || second == 0;
        if (!dismasted && battle.round() < battle.rules().roundCap()) {
            return battle;
        }
        Option<Integer> winner = first == second ? Option.none() : Option.some(first > second ? 0 : 1);
        return end(battle, winner, dismasted ? DISMASTED : Result.ROUND_CAP, umpire);
    }

    /** An ally takes over the seat's ships. With none, the side has given up. */
    public static FleetPosition concede(FleetPosition battle, int seat, Umpire umpire) {
        Squadron own = battle.squadrons().get(seat);
        Seq<Integer> allies = battle.seatsOf(own.side()).remove(seat);
        if (allies.isEmpty()) {
            return end(battle, Option.some(1 - own.side()), Result.CONCESSION, umpire);
        }
        int ally = allies.head();
        umpire.tell(new FleetEvent.CommandPassed(
                own.name(), battle.squadrons().get(ally).name()));
        return battle.withSquadrons(battle.squadrons()
                .map(squadron ->
                        squadron.seat() == seat ? new Squadron(squadron.name(), squadron.side(), ally) : squadron));
    }

    private static FleetPosition end(FleetPosition battle, Option<Integer> winner, String reason, Umpire umpire) {
        Seq<Integer> masts = Array.of(battle.masts(0), battle.masts(1));
        umpire.tell(new FleetEvent.BattleEnded(winner.map(battle.sides()::get), reason, masts));
        return battle.endedBy(new Result(winner.map(battle::seatsOf).getOrElse(Array.empty()), reason));
    }
}
