package io.github.broadside.bloodbowl.rules.movement;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlRefusal.MustClimbOut;
import io.github.broadside.bloodbowl.BloodBowlRefusal.MustScore;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NoSuchSquare;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Occupied;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OffTheRaft;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OutOfMovement;
import io.github.broadside.bloodbowl.BloodBowlRefusal.TooFar;
import io.github.broadside.bloodbowl.Blunder;
import io.github.broadside.bloodbowl.Cause;
import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.PlayEvent.Moved;
import io.github.broadside.bloodbowl.PlayEvent.Tripped;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.ball.Bounces;
import io.github.broadside.bloodbowl.rules.injury.Falls;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.turn.Touchdowns;
import io.github.broadside.bloodbowl.rules.water.Edge;
import io.github.broadside.bloodbowl.rules.water.Swimming;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Task.Arrive;
import io.github.broadside.bloodbowl.state.Task.LeaveSquare;
import io.github.broadside.bloodbowl.state.Task.SettleBall;
import io.github.broadside.bloodbowl.state.Trial.TryGoForIt;
import io.github.broadside.bloodbowl.state.Trial.TryPickUp;
import io.github.broadside.core.Refusal;
import org.jspecify.annotations.Nullable;

/** One square of movement: Tentacles, the move, going for it, the dodge, Shadowing, and the pick-up. */
public final class Strides {
    private static final int GO_FOR_ITS = 2;
    private static final int SKILL_MOVE = 3;
    private static final int SQUARES_A_STROKE = 3;

    private Strides() {}

    /** How many squares a player has in an action, without going for it. */
    public static int allowance(Pirate mover, ActionType type) {
        return switch (type) {
            case BLOCK, BOMB -> 0;
            case KICK_OFF_RETURN, PASS_BLOCK -> SKILL_MOVE;
            case MOVE, BLITZ, PASS, HAND_OFF, FOUL, FETCH ->
                mover.isSwimming() ? mover.ma() / SQUARES_A_STROKE : mover.ma();
        };
    }

    /** How many he has with going for it. */
    public static int reach(Pirate mover, ActionType type) {
        int allowance = allowance(mover, type);
        boolean goesForIt = allowance > 0 && !type.isFree() && !mover.isSwimming();
        return goesForIt ? allowance + GO_FOR_ITS + mover.usable().sum(Skill::extraGoForIts) : allowance;
    }

    /** Why the actor cannot spend so many more squares. */
    public static @Nullable Refusal whyNotSpend(Play play, Pirate mover, int squares) {
        Activation acting = play.acting();
        boolean has =
                acting.stage() == Activation.Stage.MOVING && acting.moved() + squares <= reach(mover, acting.type());
        return has ? null : new OutOfMovement(mover.name());
    }

    /** Spends squares of the actor's movement. He must go for each that is beyond his MA. */
    public static void spend(Play play, Pirate mover, int squares) {
        Activation acting = play.acting().spending(squares);
        play.setActing(acting);
        int beyond = Math.min(squares, acting.moved() - allowance(mover, acting.type()));
        for (int square = 0; square < beyond; square++) {
            play.then(new TryGoForIt(mover.name()));
        }
    }

    /** Why a square is not an empty one within reach. */
    public static @Nullable Refusal whyNotEnter(Play play, Square from, Square to, int reach) {
        if (!to.exists()) {
            return new NoSuchSquare(to);
        }
        if (!play.venue().hasRoomOn(to)) {
            return new OffTheRaft(to);
        }
        if (from.stepsTo(to) > reach) {
            return new TooFar(to, from.stepsTo(to), reach);
        }
        Pirate occupant = play.board().at(to);
        return occupant == null ? null : new Occupied(to, occupant.name());
    }

    public static @Nullable Refusal whyNotLeaveGoal(Play play, Pirate mover, Square to) {
        return Touchdowns.isPoised(play, mover) && !to.isGoalOf(mover.seat()) ? new MustScore(mover.name()) : null;
    }

    public static @Nullable Refusal whyNot(Play play, Pirate mover, Square to) {
        Refusal refusal = whyNotEnter(play, mover.at(), to, 1);
        if (refusal != null) {
            return refusal;
        }
        if (mover.isSwimming() && to.isRaft()) {
            refusal = Swimming.whyNotClimb(mover);
            return refusal != null || play.acting().stage() == Activation.Stage.MOVING
                    ? refusal
                    : new OutOfMovement(mover.name());
        }
        if (mover.isSwimming() && play.hasBall(mover)) {
            return new MustClimbOut(mover.name());
        }
        refusal = whyNotSpend(play, mover, 1);
        return refusal != null ? refusal : whyNotLeaveGoal(play, mover, to);
    }

    public static void step(Play play, Pirate mover, Square to) {
        if (mover.isSwimming()) {
            swim(play, mover, to);
        } else {
            play.then(Tentacles.grasp(play, mover), new LeaveSquare(to));
        }
    }

    /** A stroke along the ring, or the climb that ends his action. */
    private static void swim(Play play, Pirate swimmer, Square to) {
        play.tell(new Moved(swimmer.name(), swimmer.at(), to, to.isRaft() ? Gait.CLIMB : Gait.STEP));
        play.update(swimmer, now -> now.placed(to.isRaft() ? PlayerStatus.STANDING : PlayerStatus.SWIMMING, to));
        play.setActing(
                to.isRaft()
                        ? play.acting().at(Activation.Stage.OVER)
                        : play.acting().spending(1));
        play.then(new TryPickUp(swimmer.name()));
    }

    /** Takes the actor to an empty square, and makes him roll for it. The roll to get away may be none. */
    public static void advance(Play play, Pirate mover, Square to, Gait gait, @Nullable Step getAway) {
        Square from = mover.at();
        play.then(getAway, Shadowing.pursuit(play, mover, from, null), new Arrive());
        spend(play, mover, gait == Gait.LEAP ? Leap.COST : 1);
        if (to.isWater()) {
            Edge.of(play).take(play, mover, from, to, gait);
        } else {
            play.move(mover, to, gait);
        }
    }

    /** The actor steps out of his square, unless Tentacles held him. */
    public static void leave(Play play, LeaveSquare step) {
        if (!play.acting().isOver()) {
            Pirate mover = play.actor();
            advance(play, mover, step.to(), Gait.STEP, Dodging.ifMarked(play, mover, step.to()));
        }
    }

    /** The actor falls if he failed a roll, and otherwise tries for a ball on his new square. */
    public static void arrive(Play play) {
        Pirate mover = play.actor();
        boolean tripped = play.acting().isTripped();
        if (!mover.isOnRaft()) {
            play.setActing(play.acting().at(tripped ? Activation.Stage.OVER : Activation.Stage.HALTED));
            if (tripped) {
                play.turnoverBy(mover, Blunder.FELL);
            }
            play.then(Edge.of(play).fate(mover), new SettleBall());
        } else if (tripped) {
            fall(play);
        } else if (play.ball().isLooseOn(mover.at())) {
            play.then(new TryPickUp(mover.name()));
        }
    }

    /** The actor is knocked down by a roll that he failed. */
    public static void fall(Play play) {
        play.endAction();
        Bounces.disturb(play, play.actor().at());
        play.then(Falls.knockDown(play, play.actor(), Cause.FALL, null), new SettleBall());
    }

    static void trip(Play play, RollKind roll) {
        play.tell(new Tripped(play.acting().player(), roll));
        play.setActing(play.acting().at(Activation.Stage.TRIPPED));
    }

    /** How many squares the actor, if there is one, still has without going for it. */
    public static int left(Play play) {
        Activation acting = play.actingIfAny();
        if (acting == null || acting.stage() != Activation.Stage.MOVING) {
            return 0;
        }
        return Math.max(0, allowance(play.actor(), acting.type()) - acting.moved());
    }
}
