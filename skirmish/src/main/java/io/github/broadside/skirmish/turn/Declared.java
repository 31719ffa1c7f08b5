package io.github.broadside.skirmish.turn;

import io.github.broadside.skirmish.fighting.Firing;
import io.github.broadside.skirmish.hunt.Opening;
import io.github.broadside.skirmish.moving.MoveRoll;
import io.github.broadside.skirmish.moving.Pull;
import io.vavr.collection.Vector;

/** A move, a shot or a find that waits beneath a window, where a card may change it or call it off. */
public sealed interface Declared extends Chore permits MoveRoll, Pull, Firing, Opening {
    /** The figures that are about to act. */
    Vector<Integer> figures();
}
