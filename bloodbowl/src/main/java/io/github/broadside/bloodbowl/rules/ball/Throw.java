package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.AgilityRoll;
import io.github.broadside.bloodbowl.AgilityRoll.PassReading;
import io.github.broadside.bloodbowl.Blunder;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.PassResult;
import io.github.broadside.bloodbowl.PlayEvent.ThrowJudged;
import io.github.broadside.bloodbowl.PlayEvent.WentOut;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.Agility;
import io.github.broadside.bloodbowl.rules.rolls.ReRolls;
import io.github.broadside.bloodbowl.rules.rolls.Scatter;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.PassStands;
import io.github.broadside.bloodbowl.state.Task.RollPass;
import io.github.broadside.bloodbowl.state.Throwing;
import io.github.broadside.bloodbowl.state.Throwing.Delivery;
import io.github.broadside.bloodbowl.state.Throwing.Missile;
import io.github.broadside.dice.Roll;

/** The pass roll, and where the throw then goes. */
public final class Throw {

    private Throw() {}

    /** A player's pass roll at a square within range. */
    public static AgilityRoll at(Play play, Pirate thrower, Square target) {
        PassRange range = PassRange.between(thrower.at(), target).get();
        return Agility.hindered(
                play,
                thrower,
                AgilityRoll.toThrow(range, thrower, play.weather(), play.zonesOn(thrower), play.rules()));
    }

    public static void roll(Play play, RollPass step) {
        if (!Passes.isStillOn(play)) {
            return;
        }
        Pirate thrower = play.thrower();
        boolean hailMary = play.throwing().style() == Throwing.Style.HAIL_MARY;
        Roll<PassReading> roll = hailMary
                ? HailMaryPass.roll()
                : at(play, thrower, play.throwing().target()).asPass();
        PassReading reading = play.roll(roll.by(thrower.seat(), thrower.name()));
        boolean failed =
                reading.result() == PassResult.FUMBLE || (reading.result() == PassResult.INACCURATE && !hailMary);
        if (step.reRolled()) {
            play.then(new PassStands(reading));
        } else {
            ReRolls.offer(
                    play,
                    ReRolls.choice(play, thrower, RollKind.PASS, failed, new RollPass(true), new PassStands(reading)),
                    () -> outcome(reading));
        }
    }

    private static String outcome(PassReading reading) {
        return switch (reading.result()) {
            case FUMBLE -> reading.naturalOne() ? "is a 1, and a fumble" : "is a fumble";
            case INACCURATE -> "is inaccurate";
            case ACCURATE -> "is accurate";
        };
    }

    /** The pass roll stands. */
    public static void stands(Play play, PassStands step) {
        Throwing throwing = play.throwing();
        play.tell(new ThrowJudged(throwing.thrower(), step.reading().result()));
        switch (step.reading().result()) {
            case FUMBLE -> fumble(play, throwing, step.reading());
            case INACCURATE -> scatter(play, throwing);
            case ACCURATE -> Catches.land(play, throwing.target(), throwing.missile(), Delivery.AIMED);
        }
    }

    private static void fumble(Play play, Throwing throwing, PassReading fumble) {
        Pirate thrower = play.thrower();
        if (throwing.missile() == Missile.BALL && SafeThrow.keepsHold(play, thrower, fumble)) {
            return;
        }
        if (throwing.style() != Throwing.Style.DUMP_OFF) {
            play.turnoverBy(thrower, Blunder.FUMBLED);
        }
        Catches.missed(play, throwing.missile(), thrower.at());
    }

    private static void scatter(Play play, Throwing throwing) {
        Square last = throwing.target();
        Square square = last;
        for (int times = 0; times < Scatter.INACCURATE && square.isRaft(); times++) {
            last = square;
            square = Scatter.once(play, square, "scatter");
        }
        if (throwing.missile() == Missile.BALL) {
            if (Bounces.travel(play, throwing.target(), last, square)) {
                Catches.land(play, square, Missile.BALL, Delivery.OTHER);
            }
        } else if (play.venue().hasRoomOn(square)) {
            play.tell(throwing.thrower(), Skills.BOMBARDIER, "sees the bomb stray to " + square);
            Catches.land(play, square, Missile.BOMB, Delivery.OTHER);
        } else {
            play.tell(new WentOut(throwing.target(), square, true));
        }
    }
}
