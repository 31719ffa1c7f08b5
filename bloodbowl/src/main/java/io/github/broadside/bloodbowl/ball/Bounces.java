package io.github.broadside.bloodbowl.ball;

import io.github.broadside.bloodbowl.PlayEvent.BallMoved;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.kickoff.KickOff;
import io.github.broadside.bloodbowl.kickoff.Touchback;
import io.github.broadside.bloodbowl.match.Ball;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.rolls.Scatter;
import io.github.broadside.core.json.Kind;

/** The ball on its own. */
public final class Bounces {
    private Bounces() {}

    /** Somebody comes onto a raft square other than on his own feet, so that a ball there will bounce. */
    public static void disturb(Play play, Square square) {
        if (square.isRaft() && play.ball().isLooseOn(square)) {
            play.set(Ball.droppedOn(square));
        }
    }

    /** A bouncing or blown ball comes to a square. It stays there unless somebody is standing or lying on it. */
    public static void arrive(Play play, Square square) {
        play.set(Ball.over(square));
        Pirate player = play.board().at(square);
        if (KickOff.isTouchback(play, square)) {
            Touchback.begin(play);
        } else if (player == null || square.isWater()) {
            play.set(Ball.looseOn(square));
        } else {
            Catches.attempt(play, player, Missile.BALL, Delivery.OTHER);
        }
    }

    /** A ball that was dropped or disturbed bounces, now that the armour and injury rolls are made. */
    @Kind("ball-settles")
    public record Settle() implements Procedure {
        @Override
        public void run(Play play) {
            Square square = play.ball().square();
            if (square != null && play.ball().lie() == Ball.Lie.DROPPED) {
                play.then(new Bounce(square));
            }
        }
    }

    /** The ball goes one square in a random direction. */
    @Kind("bounce")
    public record Bounce(Square from) implements Procedure {
        @Override
        public void run(Play play) {
            play.dice().mayGoOnForEver();
            Square to = Scatter.once(play, from, "bounce");
            play.tell(new BallMoved(from, to));
            arrive(play, to);
        }
    }
}
