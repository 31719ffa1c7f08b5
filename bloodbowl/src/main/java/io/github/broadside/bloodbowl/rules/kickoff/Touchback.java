package io.github.broadside.bloodbowl.rules.kickoff;

import io.github.broadside.bloodbowl.PlayEvent.BallTaken;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.PlayerChoice;
import io.github.broadside.bloodbowl.rules.play.SquareChoice;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskTouchback;
import io.github.broadside.bloodbowl.state.Question.AskTouchbackSquare;
import io.github.broadside.bloodbowl.state.Raft;
import io.vavr.collection.Seq;

/** The receiving coach gives the ball to a standing player, or with none puts it down in his own half. */
public record Touchback(AskTouchback step) implements PlayerChoice {
    @Override
    public Prompt prompt(Play play) {
        return new Prompt(Topic.TOUCHBACK, play.receiving(), "", "");
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    @Override
    public Seq<Pirate> candidates(Play play) {
        return play.crew(play.receiving(), player -> player.isStanding() && player.handlesBall());
    }

    @Override
    public void chosen(Play play, Pirate player) {
        play.set(Ball.heldBy(player));
        play.tell(new BallTaken(player.name(), RollKind.CATCH));
    }

    @Override
    public void none(Play play) {
        play.then(new AskTouchbackSquare());
    }

    /** Nobody can hold it. */
    public record OnThePlanks(AskTouchbackSquare step) implements SquareChoice {
        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.TOUCHBACK, play.receiving(), "", "");
        }

        @Override
        public Seq<Square> candidates(Play play) {
            return Raft.half(play.receiving()).filter(play.board()::isEmptyRaft);
        }

        @Override
        public void chosen(Play play, Square square) {
            play.set(Ball.looseOn(square));
        }
    }
}
