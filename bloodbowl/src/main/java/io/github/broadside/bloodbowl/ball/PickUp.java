package io.github.broadside.bloodbowl.ball;

import io.github.broadside.bloodbowl.PlayEvent.BallDropped;
import io.github.broadside.bloodbowl.PlayEvent.BallTaken;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.match.Ball;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.Tag;
import io.github.broadside.bloodbowl.match.Trial;
import io.github.broadside.bloodbowl.rolls.AgilityRoll;
import io.github.broadside.bloodbowl.rolls.ReRolls;
import io.github.broadside.core.json.Kind;
import io.github.broadside.dice.Roll;
import io.vavr.control.Option;

/** A player who has stepped onto the loose ball, or come to it in the water, must try to pick it up. Failing is a turnover. */
@Kind("pick-up")
public record PickUp(String player) implements Trial {
    @Override
    public void run(Play play) {
        Pirate picker = play.player(player);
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
    public Roll<Boolean> dice(Play play, Pirate roller) {
        return AgilityRoll.of(play, roller, roll()).by(roller);
    }

    @Override
    public void passed(Play play, Pirate roller) {
        play.set(Ball.heldBy(roller));
        play.tell(new BallTaken(player, roll()));
        if (roller.isSwimming()) {
            play.tag(roller, Tag.JUST_FETCHED);
        }
    }

    /** On the raft it bounces; in the water it stays where it is. */
    @Override
    public void failed(Play play, Pirate roller) {
        play.tell(new BallDropped(player));
        play.turnoverBy(roller);
        if (Option.of(play.actingIfAny()).exists(acting -> acting.player().equals(player))) {
            play.endAction();
        }
        if (!roller.isSwimming()) {
            play.then(new Bounces.Bounce(roller.at()));
        }
    }
}
