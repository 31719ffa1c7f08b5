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

/** A figure runs for it, out of turn: with a normal move, or with at most one die. */
@Kind("flight")
public record Flight(int figure, boolean oneDie) implements Chore {
    @Override
    public void run(Play play) {
        Position state = play.state();
        Piece piece = state.piece(figure);
        if (piece.isFit() && piece.place() != Place.IN_BOAT) {
            int seat = piece.isRevealed() ? piece.seat() : Sides.moverOf(state, piece);
            Pace normal = MoveRoll.pace(state, seat, Vector.of(piece));
            Pace pace = oneDie ? normal.slowed(true) : normal;
            play.next(new Moving(seat, Vector.of(figure), pace.roll(play.dice()), pace.isFull(), false, true));
        }
    }
}
