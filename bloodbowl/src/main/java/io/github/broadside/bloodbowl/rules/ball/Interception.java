package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.Deeds;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.PlayerChoice;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskInterception;
import io.github.broadside.bloodbowl.state.Task.EndPass;
import io.github.broadside.bloodbowl.state.Throwing;
import io.github.broadside.bloodbowl.state.Throwing.Missile;
import io.github.broadside.bloodbowl.state.Trial.TryIntercept;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Before the pass roll, the other coach may name one player under the ruler to try for the ball. */
public record Interception(AskInterception step) implements PlayerChoice {
    /** The width of the range ruler, in squares. */
    private static final double RULER = 1.74;

    /** Whether a player on a square could intercept the throw under way. */
    public static boolean isPossible(Play play, Pirate player, Square square) {
        boolean canTry =
                play.throwing().style() != Throwing.Style.HAIL_MARY && player.hasTackleZone() && player.handlesBall();
        return canTry && isUnderRuler(play.thrower().at(), play.throwing().target(), square);
    }

    /** A square is between the two ends, and the ruler covers part of it. */
    public static boolean isUnderRuler(Square from, Square to, Square square) {
        int a = to.x() - from.x();
        int b = to.y() - from.y();
        int p = square.x() - from.x();
        int q = square.y() - from.y();
        int length = a * a + b * b;
        boolean between = p * p + q * q < length && (p - a) * (p - a) + (q - b) * (q - b) < length;
        return between && 2 * Math.abs(a * q - b * p) - Math.abs(a) - Math.abs(b) < RULER * StrictMath.sqrt(length);
    }

    @Override
    public Prompt prompt(Play play) {
        return new Prompt(
                Topic.INTERCEPT, play.thrower().rival(), play.throwing().thrower(), "");
    }

    @Override
    public Seq<Pirate> candidates(Play play) {
        return Passes.isStillOn(play)
                ? play.crew(
                        play.thrower().rival(), player -> player.isStanding() && isPossible(play, player, player.at()))
                : List.empty();
    }

    @Override
    public void chosen(Play play, Pirate player) {
        play.then(new TryIntercept(player.name()));
    }

    /** He has it, and there is no pass roll. */
    static void succeed(Play play, Pirate interceptor) {
        Missile missile = play.throwing().missile();
        if (missile == Missile.BALL) {
            play.update(interceptor, now -> now.credited(new Deeds(0, 0, 1, 0)));
        }
        play.skipTo(EndPass.class);
        Catches.caught(play, missile, interceptor, RollKind.INTERCEPT);
    }

    /** The interception roll. Failing changes nothing. */
    public record Attempt(TryIntercept step) implements TrialRule {
        @Override
        public RollKind roll() {
            return RollKind.INTERCEPT;
        }

        @Override
        public void passed(Play play, Pirate roller) {
            if (!SafeThrow.contests(play, roller)) {
                succeed(play, roller);
            }
        }
    }
}
