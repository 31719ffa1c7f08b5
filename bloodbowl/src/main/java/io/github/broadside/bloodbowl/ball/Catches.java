package io.github.broadside.bloodbowl.ball;

import io.github.broadside.bloodbowl.Deeds;
import io.github.broadside.bloodbowl.PlayEvent.BallDropped;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.kickoff.KickOff;
import io.github.broadside.bloodbowl.match.Ball;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Trial;
import io.github.broadside.bloodbowl.rolls.AgilityRoll;
import io.github.broadside.bloodbowl.rolls.Effort;
import io.github.broadside.bloodbowl.skills.Bombardier;
import io.github.broadside.bloodbowl.skills.DivingCatch;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;

/** Something comes down on a square, and whoever is there tries to hold it. */
public final class Catches {
    private Catches() {}

    /** A pass, a kick or a bomb comes down. */
    public static void land(Play play, Square square, Missile missile, Delivery delivery) {
        Pirate player = play.board().at(square);
        if (missile == Missile.BALL) {
            play.set(Ball.over(square));
        }
        if (missile == Missile.BALL && (square.isWater() || KickOff.isTouchback(play, square))) {
            Bounces.arrive(play, square);
        } else if (square.isWater()) {
            missile.missed(play, square);
        } else if (player != null) {
            attempt(play, player, missile, delivery);
        } else if (delivery == Delivery.HAND_OFF) {
            missile.missed(play, square);
        } else {
            play.then(DivingCatch.overEmpty(play, square, missile, delivery));
        }
    }

    /** A player who can catch the ball must try. A bomb he may let fall. */
    public static void attempt(Play play, Pirate player, Missile missile, Delivery delivery) {
        if (!player.hasTackleZone() || !player.handlesBall()) {
            missile.missed(play, player.at());
        } else if (missile == Missile.BOMB) {
            play.then(new Bombardier.Dare(new Attempt(player.name(), missile, delivery)));
        } else {
            play.then(new Attempt(player.name(), missile, delivery));
        }
    }

    /** The catch roll: +1 for an accurate pass or a hand-off. */
    @Kind("catch")
    public record Attempt(String player, Missile missile, Delivery delivery) implements Trial {
        @Override
        public RollKind roll() {
            return RollKind.CATCH;
        }

        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            Effort effort = Effort.of(play, roller, roll()).aimed(delivery == Delivery.AIMED);
            return AgilityRoll.on(play.board(), roller, roller.at(), effort)
                    .plus(delivery == Delivery.OTHER ? 0 : 1, "well delivered")
                    .by(roller);
        }

        @Override
        public void passed(Play play, Pirate roller) {
            if (missile == Missile.BALL
                    && delivery == Delivery.AIMED
                    && play.thrower().seat() == roller.seat()) {
                play.update(play.thrower(), thrower -> thrower.credited(new Deeds(1, 0, 0, 0)));
            }
            missile.caught(play, roller, roll());
        }

        @Override
        public void failed(Play play, Pirate roller) {
            if (missile == Missile.BALL) {
                play.tell(new BallDropped(player));
            }
            missile.missed(play, roller.at());
        }
    }
}
