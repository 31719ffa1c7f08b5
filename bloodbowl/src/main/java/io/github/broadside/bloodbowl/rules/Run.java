package io.github.broadside.bloodbowl.rules;

import io.github.broadside.bloodbowl.BloodBowlAction.RunTo;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.BloodBowlRefusal.EmptyPath;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.movement.Strides;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.turn.Actions;
import io.github.broadside.bloodbowl.state.Activation;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Task.RunOn;
import io.github.broadside.core.Refusal;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** A path taken as one action. It breaks off when the actor falls, or when its next step has become illegal. */
public final class Run {

    private Run() {}

    /** Where the actor may run to. The squares beside him come first, so that finding one costs no long search. */
    public static Iterator<Square> destinations(BloodBowlPosition state) {
        Play play = Play.looking(state);
        return (play.doing().isFree() ? Iterator.of(Board.CELLS) : Iterator.of(1, Board.CELLS))
                .flatMap(steps -> RouteSearch.destinations(state, steps))
                .filter(square -> SkillRules.anyForbids(play, play.actor(), new RunTo(square)) == null);
    }

    /** Why a path would be illegal even if every roll on it were made. */
    static @Nullable Refusal whyNot(Play play, Pirate mover, Seq<Square> squares) {
        if (squares.isEmpty()) {
            return new EmptyPath();
        }
        Play rehearsal = Play.looking(play.freeze());
        for (Square next : squares) {
            Refusal refusal = Acting.whyNotStep(rehearsal, rehearsal.actor(), new StepTo(next));
            if (refusal != null) {
                return refusal;
            }
            boolean crossesEdge = rehearsal.actor().at().isRaft() != next.isRaft();
            rehearsal.setActing(
                    crossesEdge
                            ? rehearsal.acting().at(Activation.Stage.HALTED)
                            : rehearsal.acting().spending(1));
            rehearsal.update(mover, now -> now.on(next));
            if (rehearsal.ball().isLooseOn(next)) {
                rehearsal.set(Ball.heldBy(mover));
            }
        }
        return null;
    }

    static void runOn(Play play, RunOn step) {
        if (!step.squares().isEmpty()
                && Actions.goesOn(play)
                && Acting.whyNotStep(
                                play, play.actor(), new StepTo(step.squares().head()))
                        == null) {
            play.then(new RunOn(step.squares().tail()));
            Strides.step(play, play.actor(), step.squares().head());
        }
    }
}
