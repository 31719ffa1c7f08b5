package io.github.broadside.skirmish.deck;

import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import org.jspecify.annotations.Nullable;

/** No special action. It may be held as a bluff. */
public record Blank() implements StandardCard {

    @Override
    public String id() {
        return "blank";
    }

    @Override
    public String title() {
        return "a Blank";
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        return null;
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        tell(play, "Nothing happens.");
    }
}
