package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.MatchEvent.TouchbackGiven;
import io.github.broadside.bloodbowl.PlayEvent.BallMoved;
import io.github.broadside.bloodbowl.PlayEvent.WentOut;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.Scatter;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskTouchback;
import io.github.broadside.bloodbowl.state.Task.Bounce;
import io.github.broadside.bloodbowl.state.Task.ThrowIn;
import io.github.broadside.bloodbowl.state.Throwing.Delivery;
import io.github.broadside.bloodbowl.state.Throwing.Missile;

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
        if (isTouchback(play, square)) {
            play.tell(new TouchbackGiven(play.crewName(play.receiving())));
            play.then(new AskTouchback());
        } else if (player == null || square.isWater()) {
            play.set(Ball.looseOn(square));
        } else {
            Catches.attempt(play, player, Missile.BALL, Delivery.OTHER);
        }
    }

    /** A ball that was dropped or disturbed bounces, now that the armour and injury rolls are made. */
    public static void settle(Play play) {
        Square square = play.ball().square();
        if (square != null && play.ball().lie() == Ball.Lie.DROPPED) {
            play.then(new Bounce(square));
        } else if (square != null && play.ball().lie() == Ball.Lie.IN_THE_CROWD) {
            play.then(new ThrowIn(square));
        }
    }

    /** The ball goes one square in a random direction. */
    public static void bounce(Play play, Bounce step) {
        play.dice().mayGoOnForEver();
        Square to = Scatter.once(play, step.from(), "bounce");
        if (travel(play, step.from(), step.from(), to)) {
            arrive(play, to);
        }
    }

    /**
     * The ball goes from one square to another, by way of a {@code last}.
     *
     * @return whether it is for the caller to bring it down there; if not, the crowd has it and will throw it in
     */
    public static boolean travel(Play play, Square from, Square last, Square to) {
        drift(play, from, to);
        boolean stays = play.venue().hasRoomOn(to) || isTouchback(play, to);
        play.then(stays ? null : new ThrowIn(last));
        return stays;
    }

    /** The ball moves through the air. */
    public static void drift(Play play, Square from, Square to) {
        play.tell(play.venue().hasRoomOn(to) ? new BallMoved(from, to) : new WentOut(from, to, false));
        play.set(Ball.over(to));
    }

    /** Whether the ball's coming to a square is a touchback. */
    public static boolean isTouchback(Play play, Square square) {
        return play.clock().phase() == Clock.Phase.KICK_OFF
                && (square.isInHalfOf(play.kicking()) || !play.venue().hasRoomOn(square));
    }
}
