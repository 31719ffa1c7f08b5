package io.github.broadside.skirmish.deck;

import io.github.broadside.skirmish.Duty;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.moving.MoveRoll;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.turn.Pending;
import org.jspecify.annotations.Nullable;

/** Doubles the move that the seat's Important Pirate is about to make, alone or with a group, and reveals him. */
public record MakeHaste() implements StandardCard {

    @Override
    public String id() {
        return "make-haste";
    }

    @Override
    public String title() {
        return "Make Haste";
    }

    @Override
    public @Nullable String objection(Position state, int seat, Aim aim) {
        Piece leader = StandardCard.fitLeader(state, seat);
        if (leader == null
                || !(state.beneathWindow() instanceof MoveRoll move)
                || !move.figures().contains(leader.id())) {
            return "your Important Pirate is not about to move";
        }
        if (move.doubled()) {
            return "the move is doubled already";
        }
        boolean staysInTheMove = move.seat() == seat || !(leader.duty().isFree() || leader.duty() == Duty.FOLLOWER);
        return staysInTheMove ? null : "another seat is making this move; reveal him and move him yourself";
    }

    @Override
    public void resolve(Play play, int seat, Aim aim) {
        StandardCard.unmask(play, seat);
        Pending window = play.pop();
        MoveRoll move = (MoveRoll) play.pop();
        play.next(window, new MoveRoll(move.seat(), move.figures(), true));
    }
}
