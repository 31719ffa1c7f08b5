package io.github.broadside.skirmish.hunt;

import io.github.broadside.core.Game;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.Refusals.NoSuchPiece;
import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Pass;
import io.github.broadside.skirmish.SkirmishAction.Send;
import io.github.broadside.skirmish.secrets.PlayDeck;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.turn.NewRound;
import io.github.broadside.skirmish.turn.Question;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The Captain tells off the party for a task, counted from 1. Past the number that he threw, he may stop. */
@Kind("telling-off")
public record TellingOff(int seat, int task, int least) implements Question {
    public Duty duty() {
        return Duty.tasks().get(task - 1);
    }

    @Override
    public String text(Position state) {
        return "\"send\" pirates as " + duty().title() + " \"under\" a seat"
                + (task > least ? ", or \"pass\" to set out." : ".");
    }

    /** One must be left for each task that still has to be set. */
    public int most(Position state) {
        return Parties.unassigned(state).size() - Math.max(0, least - task);
    }

    @Override
    public Menu<SkirmishAction> menu(Position state) {
        Vector<Vector<String>> parties = Parties.candidates(state, seat, Vector.of(1, 3, 5), most(state));
        Vector<Integer> seats = state.clockwiseFrom(seat);
        Menu<SkirmishAction> sendings = Menu.lazy(
                parties.size() * seats.size(),
                slot -> new Send(
                        parties.get(slot / seats.size()),
                        state.seat(seats.get(slot % seats.size())).name()));
        return task > least ? Menu.<SkirmishAction>of(new Pass()).and(sendings) : sendings;
    }

    @Override
    public @Nullable Refusal check(Position state, SkirmishAction action) {
        if (!(action instanceof Send send)) {
            return action instanceof Pass && task > least ? null : notNow(state);
        }
        int mover = state.seatNamed(send.seat());
        if (mover == Game.NOBODY) {
            return new NoSuchPiece(send.seat());
        }
        return state.isPlaying(mover)
                ? Parties.check(state, send.figures(), 1, most(state))
                : new Refusals.NotPlaying(mover);
    }

    @Override
    public void answer(Play play, SkirmishAction action) {
        if (action instanceof Send send) {
            Parties.tellOff(play, send.figures(), duty(), play.state().seatNamed(send.seat()));
        }
        boolean handsLeft = !Parties.unassigned(play.state()).isEmpty();
        if (action instanceof Send && task < Duty.tasks().size() && handsLeft) {
            play.next(new TellingOff(seat, task + 1, least));
        } else {
            Parties.setOut(play);
            play.state().clockwiseFrom(seat).forEach(each -> PlayDeck.drawOpeningCard(play, each));
            play.next(new NewRound());
        }
    }

    @Override
    public void skip(Play play) {
        play.next(new TellingOff(Sides.commander(play.state()), task, least));
    }
}
