package io.github.broadside.examples.sitting;

import io.github.broadside.core.Drawn;
import io.github.broadside.core.Game;
import io.github.broadside.core.Match;
import io.github.broadside.core.Move;
import io.github.broadside.core.Rolled;
import io.github.broadside.core.Step;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.RealDice;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/**
 * Takes a seat's last action back, with all that followed it. If nobody can have learnt anything since, it is as though it had
 * never been. Otherwise it is the referee's take-back, which stays in the story and does not wind the dice back.
 */
final class Undo {
    private Undo() {}

    /** The timeline with the state of an earlier stage, or a {@link BadInputException} that says why it may not be. */
    static <S, A> Timeline<S, A> backTo(Timeline<S, A> timeline, int stage, int seat, boolean anyway) {
        Vector<Match<S, A>> stages = timeline.played();
        Vector<Move<A>> moves = timeline.now().history();
        boolean inTheOpen = false;
        for (int at = stage; at < stages.size() - 1; at++) {
            Move<A> move = moves.get(stages.get(at).decisions());
            Option<String> learnt =
                    move.seat() == Game.NOBODY ? Option.none() : learnt(stages.get(at), move, stages.get(at + 1), seat);
            if (learnt.isDefined() && !anyway) {
                throw new BadInputException(
                        learnt.get() + " since your last action; if all agree, type \"undo anyway\"");
            }
            inTheOpen |= learnt.isDefined() || move.seat() == Game.NOBODY;
        }
        return inTheOpen
                ? timeline.then(timeline.now()
                        .takeBackTo(stages.get(stage), "undone at the keyboard")
                        .getOrElseThrow(refusal -> new BadInputException(refusal.message())))
                : timeline.backTo(stage);
    }

    private static <S, A> Option<String> learnt(Match<S, A> before, Move<A> move, Match<S, A> after, int seat) {
        return Option.when(move.events().exists(Rolled.class::isInstance), "Dice have been rolled")
                .orElse(() ->
                        Option.when(reveals(before, move, after, seat), "Something hidden may have come to light"));
    }

    private static <S, A> boolean reveals(Match<S, A> before, Move<A> move, Match<S, A> after, int seat) {
        if (move.events().exists(Drawn.class::isInstance)) {
            return true;
        }
        if (before.view(seat).equals(before.state())) {
            return false;
        }
        if (move.seat() != seat || move.action().isEmpty()) {
            // Whatever another seat is seen to do may tell of what it holds.
            return move.events().exists(event -> event.seenBy(seat).isDefined());
        }
        // A seat learns nothing from an action whose outcome it could have worked out from its own view.
        Option<Step<S>> foreseen = before.outlook(move.action().get())
                .get()
                .withRealDice(RealDice.withRealCards())
                .result();
        return !foreseen.map(Step::state).contains(after.view(seat));
    }
}
