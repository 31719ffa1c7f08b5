package io.github.broadside.skirmish.turn;

import io.github.broadside.core.Result;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Draw;
import io.github.broadside.skirmish.SkirmishEvent.RoundBegan;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;

/** Deals the Black Spot, unless the round cap is reached. */
@Kind("new-round")
public record NewRound() implements Chore {
    @Override
    public void run(Play play) {
        Position state = play.state();
        if (state.round() >= state.rules().roundCap()) {
            Agenda.end(play, Result.draw(Result.ROUND_CAP));
            return;
        }
        int holder = dealBlackSpot(play);
        play.set(state.clock().dealt(state.round() + 1, holder));
        play.tell(new RoundBegan(state.round() + 1, play.nameOf(holder)));
        play.next(new FirstTurn(holder));
    }

    /** The seat that gets the Black Spot. */
    public static int dealBlackSpot(Play play) {
        return play.dice()
                .draw(Draw.from("Black Spot deck", play.state().clockwiseFrom(0), play::nameOf)
                        .faceUp());
    }
}
