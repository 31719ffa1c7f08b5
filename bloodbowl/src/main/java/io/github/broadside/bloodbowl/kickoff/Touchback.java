package io.github.broadside.bloodbowl.kickoff;

import io.github.broadside.bloodbowl.MatchEvent.TouchbackGiven;
import io.github.broadside.bloodbowl.PlayEvent.BallTaken;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.match.Ball;
import io.github.broadside.bloodbowl.match.Pirate;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.PlayerChoice;
import io.github.broadside.bloodbowl.match.Raft;
import io.github.broadside.bloodbowl.match.SquareChoice;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.Seq;

/** The receiving coach gives the ball to a standing player, or with none puts it down in his own half. */
@Kind("touchback")
public record Touchback() implements PlayerChoice {
    public static void begin(Play play) {
        play.tell(new TouchbackGiven(play.crewName(play.clock().receiving())));
        play.then(new Touchback());
    }

    @Override
    public Prompt prompt(Play play) {
        return new Prompt(Topic.TOUCHBACK, play.clock().receiving(), "", "");
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public Seq<Pirate> candidates(Play play) {
        return play.board().crew(play.clock().receiving(), player -> player.isStanding() && player.handlesBall());
    }

    @Override
    public void chosen(Play play, Pirate player) {
        play.set(Ball.heldBy(player));
        play.tell(new BallTaken(player.name(), RollKind.CATCH));
    }

    @Override
    public void nobody(Play play) {
        play.then(new OnThePlanks());
    }

    /** Nobody can hold it. */
    @Kind("touchback-square")
    public record OnThePlanks() implements SquareChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.TOUCHBACK, play.clock().receiving(), "", "");
        }

        @Override
        public Seq<Square> candidates(Play play) {
            return Raft.half(play.clock().receiving()).filter(play.board()::isEmptyRaft);
        }

        @Override
        public void chosen(Play play, Square square) {
            play.set(Ball.looseOn(square));
        }
    }
}
