package io.github.broadside.skirmish.turn;

import io.github.broadside.core.json.Kind;
import io.github.broadside.skirmish.CombatEvent.Reloaded;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.hunt.Tasks;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.state.Position;
import io.github.broadside.skirmish.state.Sides;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.Vector;

/** Those who stood still reload, and parties roll for their tasks. */
@Kind("turn-end")
public record TurnEnd(int seat) implements Chore {
    @Override
    public void run(Play play) {
        Position state = play.state();
        if (!state.isPlaying(seat)) {
            return;
        }
        Vector<Piece> reloading = state.living(Trait.UNLOADED.and(Trait.FIT), piece -> reloads(state, piece));
        play.change(
                reloading, piece -> piece.withLoaded(true).rolled(state.round()).acted(state.round()));
        reloading.forEach(piece -> play.tell(new Reloaded(piece.name())));
        if (state.isHunt()) {
            Tasks.roll(play, seat);
            Window.open(play, Moment.TURN_END);
        }
    }

    private boolean reloads(Position state, Piece piece) {
        boolean stoodStill = !piece.moved() && piece.activity().actedIn() < state.round();
        return stoodStill && Sides.moverOf(state, piece) == seat;
    }
}
