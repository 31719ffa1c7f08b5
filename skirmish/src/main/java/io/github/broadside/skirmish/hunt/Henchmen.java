package io.github.broadside.skirmish.hunt;

import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.Reveal;
import io.github.broadside.skirmish.secrets.Loyalties;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Question;
import org.jspecify.annotations.Nullable;

/** The Captain turns two of his pirates face up. */
@Kind("henchmen")
public record Henchmen(int seat, int left) implements Question {
    static final int COUNT = 2;

    @Override
    public String text(Position state) {
        return "\"reveal\" " + (left == 1 ? "one more henchman." : left + " of your pirates as your henchmen.");
    }

    @Override
    public Menu<SkirmishAction> menu(Position state) {
        return Menu.ofAll(state.hiddenPiratesOf(seat).map(figure -> new Reveal(figure.name())));
    }

    @Override
    public @Nullable Refusal check(Position state, SkirmishAction action) {
        return action instanceof Reveal reveal ? Loyalties.checkReveal(state, seat, reveal.figure()) : notNow(state);
    }

    @Override
    public void answer(Play play, SkirmishAction action) {
        Loyalties.turnUp(play, play.state().named(((Reveal) action).figure()).id());
        play.next(left > 1 ? new Henchmen(seat, left - 1) : new Posting(seat));
    }

    @Override
    public void skip(Play play) {
        play.next(new Posting(seat));
    }
}
