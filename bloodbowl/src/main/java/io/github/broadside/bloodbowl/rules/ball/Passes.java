package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlRefusal.MustScore;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NoBall;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NoThrowsInAStorm;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NotInThisAction;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OffTheRaft;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OutOfRange;
import io.github.broadside.bloodbowl.Blunder;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.PlayEvent.HandedOff;
import io.github.broadside.bloodbowl.PlayEvent.Thrown;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.rules.turn.Touchdowns;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskInterception;
import io.github.broadside.bloodbowl.state.Question.AskPassBlock;
import io.github.broadside.bloodbowl.state.Raft;
import io.github.broadside.bloodbowl.state.Task.EndPass;
import io.github.broadside.bloodbowl.state.Task.Release;
import io.github.broadside.bloodbowl.state.Task.RollPass;
import io.github.broadside.bloodbowl.state.Throwing;
import io.github.broadside.bloodbowl.state.Throwing.Delivery;
import io.github.broadside.bloodbowl.state.Throwing.Missile;
import io.github.broadside.core.Refusal;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A pass, bomb or hand-off: the target, Animosity, Pass Block, the interception, the throw and the catch. */
public final class Passes {
    private Passes() {}

    public static @Nullable Refusal whyNotInThisWeather(Play play) {
        return play.weather() == Weather.PERFECT_STORM ? new NoThrowsInAStorm() : null;
    }

    /** Why the actor cannot throw the ball, or his bomb, at all. */
    static @Nullable Refusal whyNotThrow(Play play, Pirate thrower) {
        ActionType type = play.doing();
        Refusal storm = whyNotInThisWeather(play);
        if (storm != null || type == ActionType.BOMB) {
            return storm;
        }
        return type == ActionType.PASS ? whyNotGiveUp(play, thrower) : new NotInThisAction(thrower.name(), type);
    }

    private static @Nullable Refusal whyNotGiveUp(Play play, Pirate carrier) {
        if (!play.hasBall(carrier)) {
            return new NoBall(carrier.name());
        }
        return Touchdowns.isPoised(play, carrier) ? new MustScore(carrier.name()) : null;
    }

    public static @Nullable Refusal whyNotAim(Pirate thrower, Square target, PassRange longest) {
        if (!target.isRaft()) {
            return new OffTheRaft(target);
        }
        boolean inRange = PassRange.between(thrower.at(), target).exists(range -> range.compareTo(longest) <= 0);
        return inRange ? null : new OutOfRange(thrower.at(), target, longest);
    }

    public static @Nullable Refusal whyNot(Play play, Pirate thrower, Square target) {
        Refusal refusal = whyNotThrow(play, thrower);
        return refusal != null
                ? refusal
                : whyNotAim(thrower, target, play.weather().longestThrow());
    }

    public static @Nullable Refusal whyNotHandOff(Play play, Pirate carrier, String receiver) {
        if (play.doing() != ActionType.HAND_OFF) {
            return new NotInThisAction(carrier.name(), play.doing());
        }
        Refusal refusal = whyNotGiveUp(play, carrier);
        return refusal != null
                ? refusal
                : Actions.whyNotBeside(play, carrier, receiver, Pirate::isStanding, "standing beside him");
    }

    /** Three squares so far up the raft from a player, for the menu. They need not be on it. */
    public static List<Square> ahead(Pirate player, int squares) {
        int dx = player.seat() == 0 ? squares : -squares;
        return List.of(0, -2, 2).map(dy -> player.at().plus(dx, dy));
    }

    /** Every raft square that a player could aim at. */
    static Seq<Square> within(Pirate thrower, PassRange longest) {
        return Raft.SQUARES.filter(square -> whyNotAim(thrower, square, longest) == null);
    }

    /** The actor throws or hands off, which ends his action. */
    public static void begin(Play play, Pirate actor, Square target, Throwing.Style style) {
        play.endAction();
        launch(
                play,
                new Throwing(
                        actor.name(), target, play.doing() == ActionType.BOMB ? Missile.BOMB : Missile.BALL, style));
    }

    static void launch(Play play, Throwing throwing) {
        Pirate thrower = play.player(throwing.thrower());
        play.setThrowing(throwing);
        play.then(new Release(), new EndPass(throwing));
        if (throwing.missile() == Missile.BALL) {
            play.then(Moment.RELEASING.of(thrower), Moment.AIMING.of(thrower));
        }
    }

    /** Whether the thrower still has something to throw: he may have been dragged off, or have dived, since he aimed. */
    public static boolean isStillOn(Play play) {
        return play.throwing().missile() == Missile.BOMB || play.hasBall(play.thrower());
    }

    /** The target is named, and the pass cannot be withdrawn. */
    public static void release(Play play) {
        Throwing throwing = play.throwing();
        if (!isStillOn(play)) {
            return;
        }
        if (throwing.style() == Throwing.Style.HAND_OFF) {
            Option.of(play.board().at(throwing.target()))
                    .forEach(mate -> play.tell(new HandedOff(throwing.thrower(), mate.name())));
            Catches.land(play, throwing.target(), Missile.BALL, Delivery.HAND_OFF);
            return;
        }
        boolean ball = throwing.missile() == Missile.BALL;
        play.tell(new Thrown(
                throwing.thrower(), ball ? "the ball" : "a bomb", play.thrower().at(), throwing.target()));
        play.then(ball ? new AskPassBlock(List.empty()) : null, new AskInterception(), new RollPass(false));
    }

    /** The ball has come to rest. Unless the thrower's crew holds it, that is a turnover. */
    public static void end(Play play, EndPass step) {
        Pirate thrower = play.player(step.throwing().thrower());
        Pirate carrier = play.carrier();
        boolean lost = carrier == null || carrier.seat() != thrower.seat();
        if (lost && step.throwing().missile() == Missile.BALL && step.throwing().style() != Throwing.Style.DUMP_OFF) {
            play.turnoverBy(thrower, Blunder.INCOMPLETE);
        }
        play.setThrowing(null);
    }
}
