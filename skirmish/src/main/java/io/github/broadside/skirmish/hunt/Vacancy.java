package io.github.broadside.skirmish.hunt;

import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.turn.Chore;

/** A seat has lost a pirate. If it has none left it is out; if it has no Important Pirate it promotes one. */
@Kind("vacancy")
public record Vacancy(int seat) implements Chore {
    @Override
    public void run(Play play) {
        // All who were wiped out at one stroke go together, so that none of them is the last alive.
        for (int other : play.state().clockwiseFrom(seat)) {
            if (play.seat(other).faceDown().isEmpty() && !play.state().any(piece -> piece.seat() == other)) {
                Succession.retire(play, other);
            }
        }
        Succession.endIfAlone(play, Skirmish.LAST_ALIVE);
        Position state = play.state();
        boolean leaderless = state.seat(seat).faceDown().leader() == Seat.FaceDown.NONE && state.leader(seat) == null;
        if (state.result() == null && state.isHunt() && state.isPlaying(seat) && leaderless) {
            play.next(new Promoting(seat));
        }
    }
}
