package io.github.broadside.skirmish.rules.cards;

import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.rules.loyalty.Loyalties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.MoveRoll;
import io.github.broadside.skirmish.state.Chore.Pull;
import io.github.broadside.skirmish.state.Groups;
import io.github.broadside.skirmish.state.Pending;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** Doubles the move that the seat's Important Pirate is about to make, on foot or in the boat, and reveals him. */
final class MakeHaste extends StandardCard {
    MakeHaste() {
        super("make-haste", "Make Haste");
    }

    @Override
    @Nullable
    String objection(SkirmishPosition state, int seat, Aim aim) {
        if (!Groups.holds(movers(state), fitLeader(state, seat))) {
            return "your Important Pirate is not about to move";
        }
        return isDoubled(state) ? "the move is doubled already" : null;
    }

    private static boolean isDoubled(SkirmishPosition state) {
        return state.beneathWindow() instanceof MoveRoll move
                ? move.doubled()
                : state.agenda().count(Pull.class::isInstance) > 1;
    }

    @Override
    boolean isUrgent(SkirmishPosition state, int seat, Moment moment) {
        return moment == Moment.BEFORE_MOVE
                && !isDoubled(state)
                && movers(state)
                        .exists(piece ->
                                (piece.isLeader() && piece.seat() == seat) || Loyalties.mayLead(state, seat, piece));
    }

    @Override
    void resolve(Play play, int seat, Aim aim) {
        Piece leader = unmask(play, seat);
        Pending window = play.pop();
        Pending declared = play.pop();
        if (!(declared instanceof MoveRoll move)) {
            play.next(window, declared, declared);
            return;
        }
        // Once he is revealed and free, no other seat can move him: his own does.
        boolean leaves = Sides.moverOf(play.state(), leader) != move.seat();
        Vector<Integer> staying = leaves ? move.figures().remove(leader.id()) : move.figures();
        if (leaves) {
            play.next(new MoveRoll(seat, Vector.of(leader.id()), true, null));
        }
        if (!staying.isEmpty()) {
            play.next(move.by(staying, true));
        }
        play.next(window);
    }

    @Override
    boolean pays(SkirmishPosition view, int seat, Aim aim) {
        return seat == view.activeSeat() || !leader(view, seat).isAtLiberty();
    }
}
