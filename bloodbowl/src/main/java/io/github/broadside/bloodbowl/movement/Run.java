package io.github.broadside.bloodbowl.movement;

import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.BloodBowlRefusal.EmptyPath;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.match.Activation;
import io.github.broadside.bloodbowl.match.Ball;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Procedure;
import io.github.broadside.bloodbowl.turn.Acting;
import io.github.broadside.bloodbowl.turn.Actions;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** A path taken as one action. It breaks off when the actor falls, or when its next step has become illegal. */
@Kind("run")
public record Run(List<Square> squares) implements Procedure {
    /** Why a path would be illegal even if every roll on it were made. */
    public static @Nullable Refusal whyNot(Play play, Pirate mover, Seq<Square> squares) {
        if (squares.isEmpty()) {
            return new EmptyPath();
        }
        Play rehearsal = Play.looking(play.freeze());
        for (Square next : squares) {
            Refusal refusal = new Acting().whyNot(rehearsal, new StepTo(next));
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

    @Override
    public void run(Play play) {
        if (!squares.isEmpty()
                && Actions.goesOn(play)
                && new Acting().whyNot(play, new StepTo(squares.head())) == null) {
            play.then(new Run(squares.tail()));
            Strides.step(play, play.actor(), squares.head());
        }
    }
}
