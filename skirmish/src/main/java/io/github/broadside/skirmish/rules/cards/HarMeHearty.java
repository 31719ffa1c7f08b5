package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Firing;
import io.github.broadside.skirmish.state.SkirmishPosition;
import org.jspecify.annotations.Nullable;

/** The gun or cannon about to be fired misfires. It stays loaded. */
final class HarMeHearty extends StandardCard {

    HarMeHearty() {
        super("har-me-hearty", "Har Me Hearty");
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        return state.beneathWindow() instanceof Firing ? null : "nobody is about to shoot";
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        tell(play, "A flash in the pan for " + play.state().aboutToAct().head().name() + ".");
        Windows.callOff(play);
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return view.beneathWindow() instanceof Firing shot
                && shot.seat() != seat
                && view.belongsTo(view.piece(shot.target()), seat);
    }

    @Override
    boolean isUrgent(SkirmishPosition state, int seat, Moment moment) {
        return moment == Moment.BEFORE_SHOT && seat != state.activeSeat();
    }
}
