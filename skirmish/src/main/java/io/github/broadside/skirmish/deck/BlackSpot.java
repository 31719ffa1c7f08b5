package io.github.broadside.skirmish.deck;

import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** A pirate who is no revealed Important Pirate must go for the Captain, moved by the card's player. */
public record BlackSpot() implements StandardCard {
    private static final int OFFERED = 4;

    @Override
    public String id() {
        return "black-spot";
    }

    @Override
    public String title() {
        return "the Black Spot";
    }

    @Override
    public int mostWords() {
        return 1;
    }

    @Override
    public boolean isPlayedOnce() {
        return true;
    }

    @Override
    public Seq<Aim> candidates(Position state, int seat) {
        Piece captain = state.captainPiece();
        return captain == null
                ? Vector.empty()
                : StandardCard.onEach(state.living(piece -> !piece.isLeader())
                        .sortBy(captain::gapTo)
                        .take(OFFERED));
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        Piece pirate = StandardCard.target(state, aim);
        if (state.captainPiece() == null) {
            return "there is no Captain";
        }
        return pirate == null || pirate.isLeader() || pirate.isCannibal()
                ? "name a living pirate who is not a revealed Important Pirate"
                : null;
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        Piece pirate = play.state().named(aim.words().head());
        play.put(pirate.ordered(Duty.ASSASSIN, seat));
        tell(play, pirate.name() + " has the Black Spot: he must kill the Captain.");
    }

    @Override
    public boolean pays(Position view, int seat, Aim aim) {
        return seat != view.captainSeat()
                && !view.belongsTo(view.named(aim.words().head()), seat);
    }
}
