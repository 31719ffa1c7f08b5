package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.core.Game;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.loyalty.Blanks;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.rules.treasure.Spadework;
import io.github.broadside.skirmish.state.Chore.Opening;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The chest just found holds only a second map, which the digging seat draws. */
final class EmptyChest extends StandardCard {

    EmptyChest() {
        super("empty-chest", "Empty Chest");
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        return state.beneathWindow() instanceof Opening ? null : "no chest has just been found";
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Opening find = (Opening) Objects.requireNonNull(play.state().beneathWindow());
        Site old = Blanks.map(play);
        Windows.callOff(play);
        tell(play, "The chest is empty, but for a second map.");
        play.set(play.hunt()
                .with(new Hunt.Digging(
                        Vector.empty(), old, Game.NOBODY, play.hunt().digging().fearRounds())));
        Spadework.drawMap(play, find.seat(), find.digger(), Site.mapped().remove(old));
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return view.activeSeat() != seat;
    }

    @Override
    boolean isUrgent(SkirmishPosition state, int seat, Moment moment) {
        return moment == Moment.CHEST_FOUND;
    }
}
