package io.github.broadside.skirmish.deck;

import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.fighting.Firing;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Window;
import org.jspecify.annotations.Nullable;

/** The gun or cannon about to be fired misfires. It stays loaded. */
public record HarMeHearty() implements StandardCard {

    @Override
    public String id() {
        return "har-me-hearty";
    }

    @Override
    public String title() {
        return "Har Me Hearty";
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        return state.beneathWindow() instanceof Firing ? null : "nobody is about to shoot";
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        tell(play, "A flash in the pan for " + play.state().aboutToAct().head().name() + ".");
        Window.callOff(play);
    }

    @Override
    public boolean pays(Position view, int seat, Aim aim) {
        return view.beneathWindow() instanceof Firing shot
                && shot.seat() != seat
                && view.belongsTo(view.piece(shot.target()), seat);
    }
}
