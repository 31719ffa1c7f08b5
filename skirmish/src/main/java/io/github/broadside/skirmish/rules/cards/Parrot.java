package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.Reshuffle;
import io.github.broadside.skirmish.state.SkirmishPosition;
import org.jspecify.annotations.Nullable;

/** Played when drawn: clockwise from the drawer, seats play what they can, and all is reshuffled. */
final class Parrot extends StandardCard {

    Parrot() {
        super("parrot", "the Parrot");
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        return "it plays itself when it is drawn";
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        tell(play, "Squawk! Every card in hand must be played now, or lost.");
        play.next(new Reshuffle());
        play.openWindow(Moment.PARROT);
    }

    @Override
    boolean isUrgent(SkirmishPosition state, int seat, Moment moment) {
        return false;
    }
}
