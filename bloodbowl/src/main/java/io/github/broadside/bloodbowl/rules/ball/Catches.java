package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.Deeds;
import io.github.broadside.bloodbowl.PlayEvent.BallDropped;
import io.github.broadside.bloodbowl.PlayEvent.BallTaken;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.Agility;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.rules.turn.Touchdowns;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskCatchBomb;
import io.github.broadside.bloodbowl.state.Task.Bounce;
import io.github.broadside.bloodbowl.state.Throwing.Delivery;
import io.github.broadside.bloodbowl.state.Throwing.Missile;
import io.github.broadside.bloodbowl.state.Trial.TryCatch;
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
        if (missile == Missile.BALL && (square.isWater() || Bounces.isTouchback(play, square))) {
            Bounces.arrive(play, square);
        } else if (square.isWater()) {
            missed(play, missile, square);
        } else if (player != null) {
            attempt(play, player, missile, delivery);
        } else if (delivery == Delivery.HAND_OFF) {
            missed(play, missile, square);
        } else {
            play.then(DivingCatch.overEmpty(play, square, missile, delivery));
        }
    }

    /** A player who can catch the ball must try. A bomb he may let fall. */
    static void attempt(Play play, Pirate player, Missile missile, Delivery delivery) {
        if (!player.hasTackleZone() || !player.handlesBall()) {
            missed(play, missile, player.at());
        } else if (missile == Missile.BOMB) {
            play.then(new AskCatchBomb(new TryCatch(player.name(), missile, delivery)));
        } else {
            play.then(new TryCatch(player.name(), missile, delivery));
        }
    }

    /** The catch roll: +1 for an accurate pass or a hand-off. */
    public record Attempt(TryCatch step) implements TrialRule {
        @Override
        public RollKind roll() {
            return RollKind.CATCH;
        }

        @Override
        public Roll<Boolean> dice(Play play, Pirate roller) {
            AgilityRoll roll = step.delivery() == Delivery.AIMED
                    ? Agility.hindered(
                            play,
                            roller,
                            AgilityRoll.toCatchAimed(roller, play.weather(), play.zonesOn(roller), play.rules()))
                    : Agility.of(play, roller, roll());
            return roll.plus(step.delivery() == Delivery.OTHER ? 0 : 1, "well delivered")
                    .by(roller);
        }

        @Override
        public void passed(Play play, Pirate roller) {
            if (step.missile() == Missile.BALL
                    && step.delivery() == Delivery.AIMED
                    && play.thrower().seat() == roller.seat()) {
                play.update(play.thrower(), thrower -> thrower.credited(new Deeds(1, 0, 0, 0)));
            }
            caught(play, step.missile(), roller, roll());
        }

        @Override
        public void failed(Play play, Pirate roller) {
            if (step.missile() == Missile.BALL) {
                play.tell(new BallDropped(step.player()));
            }
            missed(play, step.missile(), roller.at());
        }
    }

    static void caught(Play play, Missile missile, Pirate catcher, RollKind roll) {
        if (missile == Missile.BOMB) {
            Bombardier.caught(play, catcher);
            return;
        }
        play.set(Ball.heldBy(catcher));
        play.tell(new BallTaken(catcher.name(), roll));
        Touchdowns.checkWaitingCrew(play);
    }

    /** It comes down on a square, and nobody holds it. */
    static void missed(Play play, Missile missile, Square square) {
        if (missile == Missile.BOMB) {
            Bombardier.explode(play, square);
        } else {
            play.set(Ball.over(square));
            play.then(new Bounce(square));
        }
    }
}
