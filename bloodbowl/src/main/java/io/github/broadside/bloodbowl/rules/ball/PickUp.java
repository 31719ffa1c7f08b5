package io.github.broadside.bloodbowl.rules.ball;

import io.github.broadside.bloodbowl.Blunder;
import io.github.broadside.bloodbowl.PlayEvent.BallDropped;
import io.github.broadside.bloodbowl.PlayEvent.BallTaken;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.ReRolls;
import io.github.broadside.bloodbowl.rules.rolls.TrialRule;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Task.Bounce;
import io.github.broadside.bloodbowl.state.Trial.TryPickUp;
import io.vavr.control.Option;

/** A player who has stepped onto the loose ball, or come to it in the water, must try to pick it up. Failing is a turnover. */
public record PickUp(TryPickUp step) implements TrialRule {
    @Override
    public void run(Play play) {
        Pirate picker = play.player(step.player());
        Square square = picker.place();
        if (square == null || !play.ball().isLooseOn(square)) {
            return;
        }
        if (picker.handlesBall()) {
            ReRolls.attempt(play, this);
        } else {
            failed(play, picker);
        }
    }

    @Override
    public RollKind roll() {
        return RollKind.PICK_UP;
    }

    @Override
    public void passed(Play play, Pirate roller) {
        play.set(Ball.heldBy(roller));
        play.tell(new BallTaken(step.player(), roll()));
        if (roller.isSwimming()) {
            play.tag(roller, Tag.JUST_FETCHED);
        }
    }

    /** On the raft it bounces; in the water it stays where it is. */
    @Override
    public void failed(Play play, Pirate roller) {
        play.tell(new BallDropped(step.player()));
        play.turnoverBy(roller, Blunder.FAILED_PICK_UP);
        if (Option.of(play.actingIfAny()).exists(acting -> acting.player().equals(step.player()))) {
            play.endAction();
        }
        if (!roller.isSwimming()) {
            play.then(new Bounce(roller.at()));
        }
    }
}
