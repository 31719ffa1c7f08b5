package io.github.broadside.skirmish.hunt;

import io.github.broadside.core.Game;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.HuntEvent.ChestMoved;
import io.github.broadside.skirmish.HuntEvent.Fate;
import io.github.broadside.skirmish.Place;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Play;
import io.github.broadside.skirmish.turn.Declared;
import io.vavr.collection.Vector;

/** The chest has been struck, and is opened where the digger stood, unless a card says otherwise. */
@Kind("opening")
public record Opening(int seat, int digger, Point hole) implements Declared {
    @Override
    public Vector<Integer> figures() {
        return Vector.of(digger);
    }

    @Override
    public void run(Play play) {
        Piece finder = play.piece(digger);

        play.set(play.hunt()
                .with(Hunt.Chest.lying(hole, Place.ASHORE))
                .with(play.hunt().digging().by(Game.NOBODY)));
        play.tell(new ChestMoved(Fate.OPENED, finder.name(), hole));
    }
}
