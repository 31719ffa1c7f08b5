package io.github.broadside.skirmish.deck;

import io.github.broadside.core.Game;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.hunt.Opening;
import io.github.broadside.skirmish.hunt.Spadework;
import io.github.broadside.skirmish.secrets.Blanks;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Window;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The chest just found holds only a second map, which the digging seat draws. */
public record EmptyChest() implements StandardCard {

    @Override
    public String id() {
        return "empty-chest";
    }

    @Override
    public String title() {
        return "Empty Chest";
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        return state.beneathWindow() instanceof Opening ? null : "no chest has just been found";
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        Opening find = (Opening) Objects.requireNonNull(play.state().beneathWindow());
        Site old = Blanks.map(play);
        Window.callOff(play);
        tell(play, "The chest is empty, but for a second map.");
        play.set(play.hunt()
                .with(new Hunt.Digging(
                        Vector.empty(), old, Game.NOBODY, play.hunt().digging().fearRounds())));
        Spadework.drawMap(play, find.seat(), find.digger(), Site.mapped().remove(old));
    }

    @Override
    public boolean pays(Position view, int seat, Aim aim) {
        return view.activeSeat() != seat;
    }
}
