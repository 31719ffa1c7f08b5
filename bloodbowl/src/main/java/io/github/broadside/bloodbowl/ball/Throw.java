package io.github.broadside.bloodbowl.ball;

import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.PassResult;
import io.github.broadside.bloodbowl.PlayEvent.BallMoved;
import io.github.broadside.bloodbowl.PlayEvent.ThrowJudged;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.match.Throwing;
import io.github.broadside.bloodbowl.rolls.AgilityRoll;
import io.github.broadside.bloodbowl.rolls.Effort;
import io.github.broadside.bloodbowl.rolls.ReRolls;
import io.github.broadside.bloodbowl.rolls.Scatter;
import io.github.broadside.bloodbowl.skills.HailMaryPass;
import io.github.broadside.bloodbowl.skills.SafeThrow;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;

/** The pass roll, and where the throw then goes. */
@Kind("throw")
public record Throw(boolean reRolled) implements Procedure {
    /** What a pass roll comes to. Only a fumble can be a natural 1. */
    public record Reading(PassResult result, boolean naturalOne) {}

    /** A natural 6 is accurate. Otherwise a natural 1, or a total of 1 or less, is a fumble. */
    public static Roll<Reading> read(AgilityRoll roll) {
        return roll.dice().natural().map(face -> {
            if (face == 1 || (face < 6 && face + roll.bonus() <= 1)) {
                return new Reading(PassResult.FUMBLE, face == 1);
            }
            return new Reading(roll.passes(face) ? PassResult.ACCURATE : PassResult.INACCURATE, false);
        });
    }

    /** A player's pass roll at a square within range. */
    public static AgilityRoll at(Play play, Pirate thrower, Square target) {
        Effort effort = Effort.of(play, thrower, RollKind.PASS)
                .at(PassRange.between(thrower.at(), target).get());
        return AgilityRoll.on(play.board(), thrower, thrower.at(), effort);
    }

    @Override
    public void run(Play play) {
        if (!Passes.isStillOn(play)) {
            return;
        }
        Pirate thrower = play.thrower();
        boolean hailMary = play.throwing().style() == Throwing.Style.HAIL_MARY;
        Roll<Reading> roll = hailMary
                ? HailMaryPass.roll()
                : read(at(play, thrower, play.throwing().target()));
        Reading reading = play.roll(roll.by(thrower.seat(), thrower.name()));
        boolean failed = reading.result == PassResult.FUMBLE || (reading.result == PassResult.INACCURATE && !hailMary);
        if (reRolled) {
            play.then(new Outcome(reading));
        } else {
            ReRolls.offer(play, thrower, RollKind.PASS, failed, new Throw(true), new Outcome(reading));
        }
    }

    /** The pass roll stands. */
    @Kind("throw-result")
    public record Outcome(Reading reading) implements Procedure {
        @Override
        public void run(Play play) {
            Throwing throwing = play.throwing();
            play.tell(new ThrowJudged(throwing.thrower(), reading.result));
            switch (reading.result) {
                case FUMBLE -> fumble(play, throwing);
                case INACCURATE -> Catches.land(play, scatter(play, throwing), throwing.missile(), Delivery.OTHER);
                case ACCURATE -> Catches.land(play, throwing.target(), throwing.missile(), Delivery.AIMED);
            }
        }

        private void fumble(Play play, Throwing throwing) {
            Pirate thrower = play.thrower();
            if (throwing.missile() == Missile.BALL && SafeThrow.keepsHold(play, thrower, reading)) {
                return;
            }
            if (throwing.style() != Throwing.Style.DUMP_OFF) {
                play.turnoverBy(thrower);
            }
            throwing.missile().missed(play, thrower.at());
        }

        private static Square scatter(Play play, Throwing throwing) {
            Square square = throwing.target();
            for (int times = 0; times < Scatter.INACCURATE && square.isRaft(); times++) {
                square = Scatter.once(play, square, "scatter");
            }
            if (throwing.missile() == Missile.BALL) {
                play.tell(new BallMoved(throwing.target(), square));
            }
            return square;
        }
    }
}
