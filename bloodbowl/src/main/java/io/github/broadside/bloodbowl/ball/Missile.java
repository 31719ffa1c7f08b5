package io.github.broadside.bloodbowl.ball;

import io.github.broadside.bloodbowl.PlayEvent.BallTaken;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.match.Ball;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.skills.Bombardier;
import io.github.broadside.bloodbowl.turn.Touchdowns;

/** What is thrown and caught. */
public enum Missile {
    BALL,
    BOMB;

    void caught(Play play, Pirate catcher, RollKind roll) {
        if (this == BOMB) {
            Bombardier.caught(play, catcher);
            return;
        }
        play.set(Ball.heldBy(catcher));
        play.tell(new BallTaken(catcher.name(), roll));
        Touchdowns.checkWaitingCrew(play);
    }

    /** It comes down on a square, and nobody holds it. */
    public void missed(Play play, Square square) {
        if (this == BOMB) {
            Bombardier.explode(play, square);
        } else {
            play.set(Ball.over(square));
            play.then(new Bounces.Bounce(square));
        }
    }
}
