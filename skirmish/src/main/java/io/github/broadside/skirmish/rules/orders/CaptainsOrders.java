package io.github.broadside.skirmish.rules.orders;

import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Refusals.NoSuchPiece;
import io.github.broadside.dice.Roll;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.HuntEvent.TasksThrown;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Allot;
import io.github.broadside.skirmish.SkirmishAction.Guard;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.SkirmishAction.Send;
import io.github.broadside.skirmish.SkirmishRefusal.Unusable;
import io.github.broadside.skirmish.rules.cards.PlayDeck;
import io.github.broadside.skirmish.rules.loyalty.Reveals;
import io.github.broadside.skirmish.rules.play.Checks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.NewRound;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Question;
import io.github.broadside.skirmish.state.Question.Henchmen;
import io.github.broadside.skirmish.state.Question.Posting;
import io.github.broadside.skirmish.state.Question.TellingOff;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import org.jspecify.annotations.Nullable;

/** Before the first round, the Captain shows his henchmen, posts the guards and tells off a party for each task. */
public final class CaptainsOrders {
    public static final int FEWEST_GUARDS = 3;

    private CaptainsOrders() {}

    public static @Nullable Refusal check(SkirmishPosition state, Henchmen asked, SkirmishAction action) {
        return action instanceof Reveal reveal ? Reveals.check(state, asked.seat(), reveal) : Checks.notNow(state);
    }

    public static void answer(Play play, Henchmen asked, SkirmishAction action) {
        Reveals.reveal(play, (Reveal) action);
        play.next(asked.left() > 1 ? new Henchmen(asked.seat(), asked.left() - 1) : new Posting(asked.seat()));
    }

    /** They must fit on deck, and enough must be left for all the tasks that the die may demand. */
    public static int mostGuards(SkirmishPosition state) {
        return Footing.placesOnDeck(
                state, Parties.unassigned(state).size() - Duty.tasks().size());
    }

    public static @Nullable Refusal checkGuards(SkirmishPosition state, SkirmishAction action) {
        return action instanceof Guard guard
                ? Parties.check(state, guard.figures(), FEWEST_GUARDS, mostGuards(state))
                : Checks.notNow(state);
    }

    /** With the guards posted, the Captain throws for the number of tasks that he must set. */
    public static void answer(Play play, Posting asked, SkirmishAction action) {
        Parties.tellOff(play, ((Guard) action).figures(), Duty.SHIP_GUARD, Game.NOBODY);
        int least = play.roll(Roll.d6("tasks to set")
                .by(asked.seat(), play.piece(Dealing.CAPTAIN).name()));
        play.tell(new TasksThrown(least));
        play.next(new TellingOff(asked.seat(), 1, least));
    }

    /** One must be left for each task that still has to be set. */
    public static int mostInParty(SkirmishPosition state, TellingOff asked) {
        return Parties.unassigned(state).size() - Math.max(0, asked.least() - asked.task());
    }

    public static @Nullable Refusal check(SkirmishPosition state, TellingOff asked, SkirmishAction action) {
        if (action instanceof Allot allot) {
            return checkAllotting(state, asked, allot);
        }
        if (!(action instanceof Send send)) {
            return action instanceof Pass && asked.mayStop() ? null : Checks.notNow(state);
        }
        int mover = state.seatNamed(send.seat());
        if (mover == Game.NOBODY) {
            return new NoSuchPiece(send.seat());
        }
        return state.isPlaying(mover)
                ? Parties.check(state, send.figures(), 1, mostInParty(state, asked))
                : new Refusals.NotPlaying(mover);
    }

    private static @Nullable Refusal checkAllotting(SkirmishPosition state, TellingOff asked, Allot allot) {
        int mover = state.seatNamed(allot.seat());
        if (mover == Game.NOBODY) {
            return new NoSuchPiece(allot.seat());
        }
        if (mover == asked.seat() || Parties.treasureMover(state) != Game.NOBODY) {
            return new Unusable(Duty.TREASURE.title(), "it can be allotted once, to another seat");
        }
        return state.isPlaying(mover) ? null : new Refusals.NotPlaying(mover);
    }

    /** After the last party the rest set out, and every seat draws its first card. */
    public static void answer(Play play, TellingOff asked, SkirmishAction action) {
        if (action instanceof Allot allot) {
            Parties.allotTreasureParty(play, play.state().seatNamed(allot.seat()));
            play.next(asked);
            return;
        }
        if (action instanceof Send send) {
            Parties.tellOff(play, send.figures(), asked.duty(), play.state().seatNamed(send.seat()));
        }
        boolean handsLeft = !Parties.unassigned(play.state()).isEmpty();
        if (action instanceof Send && asked.task() < Duty.tasks().size() && handsLeft) {
            play.next(new TellingOff(asked.seat(), asked.task() + 1, asked.least()));
        } else {
            Parties.setOut(play);
            play.state().clockwiseFrom(asked.seat()).forEach(each -> PlayDeck.drawOpeningCard(play, each));
            play.next(new NewRound());
        }
    }

    /** If the Captain has left the game, whoever commands now gives the rest of the orders. */
    public static void handOver(Play play, Question asked) {
        int commander = Sides.commander(play.state());
        play.next(
                asked instanceof TellingOff telling
                        ? new TellingOff(commander, telling.task(), telling.least())
                        : new Posting(commander));
    }
}
