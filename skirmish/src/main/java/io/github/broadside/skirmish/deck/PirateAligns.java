package io.github.broadside.skirmish.deck;

import io.github.broadside.skirmish.HuntEvent.Secret;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.secrets.Blanks;
import io.github.broadside.skirmish.secrets.Loyalties;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Draws another living pirate from the deck, face down. */
public record PirateAligns() implements StandardCard {

    @Override
    public String id() {
        return "pirate-aligns";
    }

    @Override
    public String title() {
        return "Pirate Aligns";
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        return null;
    }

    @Override
    public boolean pays(Position view, int seat, Aim aim) {
        return Blanks.piratesInDeck(view) > 0;
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        if (Blanks.piratesInDeck(play.state()) == 0) {
            tell(play, "There is no pirate left to align.");
            return;
        }
        play.tell(new Secret(
                seat,
                play.nameOf(seat),
                "wins a pirate over",
                Option.some(Loyalties.drawPirate(play, seat).name())));
    }
}
