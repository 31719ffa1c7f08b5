package io.github.broadside.musket.rules;

import io.github.broadside.core.Game;
import io.github.broadside.core.Result;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.rules.RollOff;
import io.github.broadside.musket.MusketEvent;
import io.github.broadside.musket.MusketParts;
import io.github.broadside.musket.rules.morale.MoraleTests;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Turn;
import io.github.broadside.musket.state.Waiting;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The roll for the first turn, and the passing of turns and rounds. */
final class Turns {
    private Turns() {}

    static MusketPosition begin(MusketPosition field, Umpire umpire) {
        int first = field.turn().firstSeat();
        if (first == Game.NOBODY) {
            first = RollOff.winner("first turn", field.sides(), umpire);
            umpire.tell(new MusketEvent.RollOffWon(first, field.sides().get(first)));
        }
        return start(field, new Turn(1, first, first, Waiting.of(field.ranks(), first), Vector.empty()), umpire);
    }

    /** A turn ends by itself when every figure has acted, or when there is no enemy left. */
    static MusketPosition afterActivation(MusketPosition field, Umpire umpire) {
        int enemy = 1 - field.turn().seat();
        boolean wipedOut = !field.turn().bloodied().isEmpty() && field.ranks().isWipedOut(enemy);
        return field.turn().waiting().size() == 0 || wipedOut ? end(field, umpire) : field;
    }

    static MusketPosition end(MusketPosition field, Umpire umpire) {
        Option<Result> claimed = field.rules().victory(MusketParts.VICTORY, field, field.sides(), umpire);
        if (claimed.isDefined()) {
            return field.ended(claimed.get());
        }
        Option<Result> rout = MoraleTests.testMorale(field, umpire);
        if (rout.isDefined()) {
            Seq<Integer> winners = rout.get().winners();
            Seq<String> broken = Vector.of(0, 1).removeAll(winners).map(field.sides()::get);
            umpire.tell(new MusketEvent.BattleEnded(winners.headOption().map(field.sides()::get), broken));
            return field.ended(rout.get());
        }
        Turn next = field.turn().next(field.ranks());
        if (next.round() > field.rules().roundCap()) {
            umpire.tell(new MusketEvent.BattleEnded(Option.none(), Vector.empty()));
            return field.ended(Result.draw(Result.ROUND_CAP));
        }
        return start(field, next, umpire);
    }

    private static MusketPosition start(MusketPosition field, Turn turn, Umpire umpire) {
        umpire.tell(new MusketEvent.TurnBegan(
                turn.round(), turn.seat(), field.sides().get(turn.seat())));
        return field.with(turn);
    }
}
