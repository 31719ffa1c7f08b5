package io.github.broadside.skirmish.turn;

import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.SkirmishEvent.TurnBegan;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.deck.Rum;
import io.github.broadside.skirmish.secrets.PlayDeck;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.Trait;

/** A seat draws its card, and rolls for those of its figures who are at the rum. */
@Kind("turn-start")
public record TurnStart(int seat) implements Chore {
    @Override
    public void run(Play play) {
        Position state = play.state();
        if (!state.isPlaying(seat)) {
            return;
        }
        play.set(state.clock().turnOf(seat));
        play.tell(new TurnBegan(play.nameOf(seat), seat == state.captainSeat()));
        play.change(state.living(Trait.MOVED, piece -> startsAfresh(state, piece)), Piece::rested);
        play.next(new Turn(seat), new TurnEnd(seat));
        if (state.isHunt()) {
            Rum.rollToSober(play, seat);
            Window.open(play, Moment.TURN_START);
            PlayDeck.draw(play, seat);
        }
    }

    /** A figure that moved for another seat in this round is still in that turn. */
    private boolean startsAfresh(Position state, Piece piece) {
        return piece.activity().rolledIn() < state.round() && Sides.moverOf(state, piece) == seat;
    }
}
