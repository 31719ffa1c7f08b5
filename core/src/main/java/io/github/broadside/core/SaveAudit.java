package io.github.broadside.core;

import io.github.broadside.core.SaveFormat.Logged;
import io.github.broadside.core.SaveFormat.LoggedDraw;
import io.github.broadside.core.SaveFormat.LoggedRoll;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.GivenDice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.List;

/** Tries what a save holds against today's rules: its log, the step that waits for dice, and its state. */
final class SaveAudit<S, A> {
    /** The menu of a large game has millions of slots, so only about this many are tried. */
    private static final int SLOTS_TRIED = 2_000;

    private final Game<S, A> game;

    SaveAudit(Game<S, A> game) {
        this.game = game;
    }

    /** Adds each stage that replays, and says where and why the rest does not. */
    Option<String> replay(History<S, A> log, boolean stillOpening, List<Match<S, A>> stages) {
        History<S, A> none = log.midGame() ? History.taken(log.setUp()) : History.from(log.setUp());
        var match = new Match<>(game, log.setUp(), none, Luck.of(Dice.given()), Option.<Task<A>>none());
        String place = "in the opening";
        try {
            if (!log.midGame() && !stillOpening) {
                match = again(match, Task.opening(), log.opening());
            }
            stages.add(match);
            for (Move<A> move : log.since(0)) {
                place = "at decision " + match.decisions();
                Option<String> fault = log.unread().get(match.decisions()).map(SaveAudit::noAction);
                fault = fault.isDefined() ? fault : refusal(match, move).map(Refusal::message);
                if (fault.isDefined()) {
                    return Option.some(place + ", " + fault.get());
                }
                match = again(match, Task.of(move.seat(), move.action()), move.events());
                stages.add(match);
            }
            return Option.none();
        } catch (RuntimeException e) {
            // Wrong dice end here, and so does anything that an edited set-up makes a game throw.
            return Option.some(place + ", " + e.getMessage());
        }
    }

    private Option<Refusal> refusal(Match<S, A> match, Move<A> move) {
        if (move.action().isEmpty()) {
            return match.isOver() ? Option.some(new Refusals.GameOver()) : Option.none();
        }
        return match.toAct()
                .filter(seat -> seat != move.seat())
                .<Refusal>map(seat -> new Refusals.OutOfTurn(move.seat(), seat))
                .orElse(() -> match.check(move.action().get()));
    }

    private Match<S, A> again(Match<S, A> match, Task<A> task, Seq<Event> events) {
        Logged logged = Logged.of(Option.none(), Option.none(), events);
        GivenDice dice = GivenDice.of(
                logged.rolls().flatMap(LoggedRoll::faces), logged.draws().map(LoggedDraw::card));
        Match<S, A> next = match.withDice(dice).perform(task);
        dice.requireSpent();
        return next;
    }

    /** Why the step that was waiting for real dice cannot go on by today's rules, if it cannot. */
    Option<String> whyNotWanted(Match<S, A> saved, Task<A> task) {
        try {
            var move = new Move<>(task.seat(), task.action(), Vector.empty());
            Option<String> illegal = task.isOpening()
                    ? Option.when(saved.decisions() > 0, "the opening is over")
                    : refusal(beforeWaiting(saved), move).map(Refusal::message);
            return illegal.orElse(() -> Option.when(saved.wanted().isEmpty(), "no roll is wanted"));
        } catch (RuntimeException e) {
            return Option.some(String.valueOf(e.getMessage()));
        }
    }

    private Match<S, A> beforeWaiting(Match<S, A> match) {
        return new Match<>(game, match.state(), match.past, match.luck, Option.none());
    }

    /** A state that the log does not vouch for may have been edited, so it is tried before it is handed over. */
    Match<S, A> playable(Match<S, A> saved, boolean takenBack, boolean unproven) {
        boolean stillOpening = saved.waiting.exists(Task::isOpening) && saved.decisions() == 0;
        try {
            if (stillOpening) {
                return takenBack ? beforeWaiting(saved).perform(Task.opening()) : saved;
            }
            if (unproven || saved.decisions() == 0) {
                tryOut(beforeWaiting(saved));
            }
            return takenBack ? beforeWaiting(saved) : saved;
        } catch (RuntimeException e) {
            throw new BadInputException(damaged(e), e);
        }
    }

    private void tryOut(Match<S, A> match) {
        Vector.range(0, match.seats().size()).forEach(seat -> game.picture(match.view(seat)));
        if (match.toAct().isEmpty()) {
            return;
        }
        Menu<A> menu = match.menu();
        for (int slot : Vector.rangeBy(0, menu.slots(), 1 + menu.slots() / SLOTS_TRIED)) {
            Option<Refusal> refusal = menu.slot(slot).flatMap(match::check);
            if (refusal.isDefined()) {
                throw new RefusedException(refusal.get());
            }
        }
        game.apply(match.state(), menu.first(), Umpire.silent(Dice.seeded(0)));
    }

    static String noAction(String text) {
        return Names.show(text) + " is not an action";
    }

    static String damaged(RuntimeException cause) {
        return "This is not a position that the game can be in (" + cause.getMessage() + ")";
    }
}
