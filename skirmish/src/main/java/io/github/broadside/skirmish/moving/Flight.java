package io.github.broadside.skirmish.moving;

import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.combat.Pace;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.turn.Chore;
import io.vavr.collection.Vector;

/** A figure runs for it, out of turn. A wound slows him as it always does. */
@Kind("flight")
public record Flight(int figure, Run dice) implements Chore {
    /** The dice that he throws. */
    public enum Run {
        /** Those of a normal move. */
        NORMAL,
        /** One, whatever the ground. */
        ONE_DIE,
        /** Two, whatever the ground. */
        TWO_DICE
    }

    @Override
    public void run(Play play) {
        Position state = play.state();
        Piece piece = state.piece(figure);
        if (piece.isFit() && piece.place() != Place.IN_BOAT) {
            int seat = piece.isRevealed() ? piece.seat() : Sides.moverOf(state, piece);
            Pace normal = MoveRoll.pace(state, seat, Vector.of(piece));
            Pace pace = dice == Run.NORMAL ? normal : normal.slowed(dice == Run.ONE_DIE);
            boolean full = pace.isFull() && normal.isFull();
            play.next(new Moving(seat, Vector.of(figure), pace.roll(play.dice()), full, false, true));
        }
    }
}
