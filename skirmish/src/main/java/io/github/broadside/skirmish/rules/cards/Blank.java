package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.SkirmishPosition;

/** No special action. It may be held as a bluff. */
final class Blank extends StandardCard {

    Blank() {
        super("blank", "a Blank");
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        tell(play, "Nothing happens.");
    }

    @Override
    boolean isUrgent(SkirmishPosition state, int seat, Moment moment) {
        return false;
    }

    /** Dropping it spares the seat its windows only once it holds nothing else. */
    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return view.handOf(seat).forAll(this::equals);
    }
}
