package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.PlayEvent.ThrownIn;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Raft;
import io.github.broadside.bloodbowl.state.Task.ThrowIn;
import io.github.broadside.bloodbowl.state.Throwing.Delivery;
import io.github.broadside.bloodbowl.state.Throwing.Missile;
import io.github.broadside.dice.Roll;

/** The crowd throws the ball back in, from the last square of the pitch that it crossed. */
public final class ThrowIns {
    private ThrowIns() {}

    /** One of three directions on a D6, for 2D6 squares. It comes down as an inaccurate pass does, or goes out again. */
    public static void take(Play play, ThrowIn step) {
        if (play.oddsEndAt("the throw-in")) {
            return;
        }
        play.dice().mayGoOnForEver();
        Square from = step.from();
        Direction inward = inward(from);
        Direction way = play.roll(Roll.d6("throw-in direction").map(face -> switch (face) {
            case 1, 2 -> inward.left();
            case 3, 4 -> inward;
            default -> inward.right();
        }));
        int squares = play.roll(Roll.dice(2, 6, "throw-in distance"));
        play.tell(new ThrownIn(from, way, squares));
        Square to = Raft.along(from, way, squares);
        if (Bounces.travel(play, from, to.plus(-way.dx(), -way.dy()), to)) {
            Catches.land(play, to, Missile.BALL, Delivery.OTHER);
        }
    }

    /** A corner belongs to its end line. */
    private static Direction inward(Square edge) {
        if (edge.x() == 1 || edge.x() == Square.LENGTH) {
            return edge.x() == 1 ? Direction.EAST : Direction.WEST;
        }
        return edge.y() == 1 ? Direction.SOUTH : Direction.NORTH;
    }
}
