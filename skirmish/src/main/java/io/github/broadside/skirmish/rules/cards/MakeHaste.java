package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.MoveRoll;
import io.github.broadside.skirmish.state.Pending;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import org.jspecify.annotations.Nullable;

/** Doubles the move that the seat's Important Pirate is about to make, alone or with a group, and reveals him. */
final class MakeHaste extends StandardCard {

    MakeHaste() {
        super("make-haste", "Make Haste");
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        Piece leader = fitLeader(state, seat);
        if (leader == null
                || !(state.beneathWindow() instanceof MoveRoll move)
                || !move.figures().contains(leader.id())) {
            return "your Important Pirate is not about to move";
        }
        if (move.doubled()) {
            return "the move is doubled already";
        }
        boolean staysInTheMove = move.seat() == seat || !leader.isAtLiberty();
        return staysInTheMove ? null : "another seat is making this move; reveal him and move him yourself";
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        unmask(play, seat);
        Pending window = play.pop();
        MoveRoll move = (MoveRoll) play.pop();
        play.next(window, new MoveRoll(move.seat(), move.figures(), true));
    }
}
