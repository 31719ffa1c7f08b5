package io.github.broadside.skirmish.deck;

import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.secrets.PlayDeck;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Chore;
import io.github.broadside.skirmish.turn.Window;
import org.jspecify.annotations.Nullable;

/** Played when drawn: clockwise from the drawer, seats play what they can, and all is reshuffled. */
public record Parrot() implements StandardCard {

    @Override
    public String id() {
        return "parrot";
    }

    @Override
    public String title() {
        return "the Parrot";
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        return "it plays itself when it is drawn";
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        tell(play, "Squawk! Every card in hand must be played now, or lost.");
        play.next(new Reshuffle());
        Window.open(play, Moment.PARROT);
    }

    /** What was not played is lost. */
    @Kind("reshuffle")
    public record Reshuffle() implements Chore {
        @Override
        public void run(Play play) {
            PlayDeck.reshuffleAll(play);
        }
    }
}
