package io.github.broadside.examples.sitting;

import io.github.broadside.core.Drawn;
import io.github.broadside.core.Match;
import io.github.broadside.core.Move;
import io.github.broadside.core.Rolled;
import io.github.broadside.core.Step;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.RealDice;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Takes a seat's last action back, with all that followed it, provided that the seat has learnt nothing since. */
final class Undo {
    private Undo() {}

    /** The timeline as it was at an earlier stage, or a {@link BadInputException} that says why it may not be. */
    static <S, A> Timeline<S, A> backTo(Timeline<S, A> timeline, int stage, int seat, boolean anyway) {
        Vector<Match<S, A>> stages = timeline.played();
        Vector<Move<A>> moves = timeline.now().history();
        for (int at = stage; at < stages.size() - 1 && !anyway; at++) {
            Move<A> move = moves.get(stages.get(at).decisions());
            if (move.events().exists(Rolled.class::isInstance)) {
                throw refused("Dice have been rolled");
            }
            if (reveals(stages.get(at), move, stages.get(at + 1), seat)) {
                throw refused("Something hidden may have come to light");
            }
        }
        return timeline.backTo(stage);
    }

    private static BadInputException refused(String cause) {
        return new BadInputException(cause + " since your last action; if all agree, type \"undo anyway\"");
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
