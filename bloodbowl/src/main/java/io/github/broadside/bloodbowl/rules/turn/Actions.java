package io.github.broadside.bloodbowl.rules.turn;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BloodBowlRefusal.BadTarget;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Unfit;
import io.github.broadside.bloodbowl.PlayEvent.ActionBegan;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.Moment;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskWhatHeDoes;
import io.github.broadside.bloodbowl.state.Step;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Task.FinishAction;
import io.github.broadside.bloodbowl.state.Task.ResumeAction;
import io.github.broadside.bloodbowl.state.Trial.TryStandUp;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The start and end of a player's action or free move. */
public final class Actions {
    private Actions() {}

    public static void declare(Play play, Pirate player, ActionType type) {
        play.tell(new ActionBegan(player.name(), player.member().name(), type));
        play.setTurn(play.turn().declaring(type));
        play.setActing(Activation.of(player, type));
        play.update(player, now -> now.tagged(Tag.ACTED).untagged(Tag.HYPNOTISED));

        play.then(
                Moment.DECLARING.of(player),
                standUp(player),
                new AskWhatHeDoes(),
                Moment.FINISHING.of(player),
                new FinishAction());
    }

    /** A free move. Any action that it interrupts goes on afterwards. */
    public static void freeMove(Play play, Pirate player, ActionType type) {
        play.tell(new ActionBegan(player.name(), player.member().name(), type));
        play.then(standUp(player), new AskWhatHeDoes(), new ResumeAction(play.actingIfAny()));
        play.setActing(Activation.of(player, type));
    }

    private static @Nullable Step standUp(Pirate player) {
        return player.isDown() ? new TryStandUp(player.name()) : null;
    }

    /** Whether the actor is still able to do anything. */
    public static boolean goesOn(Play play) {
        Activation acting = play.acting();
        Pirate actor = play.actor();
        boolean stopped = acting.isOver()
                || play.isDriveOver()
                || (play.turnHasEnded() && !acting.type().isFree());
        return !stopped && (actor.isStanding() || actor.isSwimming());
    }

    /** Why a player is no target for the actor's block, foul, hand-off or gaze; null if he is a neighbour. */
    public static @Nullable Refusal whyNotBeside(
            Play play, Pirate actor, String name, Predicate<Pirate> fits, String needed) {
        Pirate target = play.board().find(name);
        if (target == null) {
            return new Refusals.NoSuchPiece(name);
        }
        if (!actor.isOnRaft()) {
            return new Unfit(actor.name(), actor.status());
        }
        return actor.isBeside(target) && fits.test(target) ? null : new BadTarget(name, needed);
    }

    /** The action is over, and a carrier in the end zone scores. */
    public static void finish(Play play) {
        play.setActing(null);
        Touchdowns.checkEitherCrew(play);
    }

    /** A free move is over. */
    public static void resume(Play play, ResumeAction step) {
        play.setActing(step.interrupted());
    }
}
