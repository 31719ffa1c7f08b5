package io.github.broadside.musket.orders;

import io.github.broadside.core.Hint;
import io.github.broadside.core.Menu;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketState;
import io.github.broadside.musket.Shot;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Sums the menu up for a client: each figure's verbs, with their targets or allowance. */
public final class OrderHints {
    private OrderHints() {}

    public static Seq<Hint> of(MusketState state, Menu<MusketAction> menu) {
        return Hint.merged(menu.toVector().map(action -> hint(state, action)));
    }

    private static Hint hint(MusketState state, MusketAction action) {
        if (!(action instanceof MusketAction.Activation activation)) {
            return Hint.of("", "end");
        }
        String figure = activation.figure();
        int move = state.figure(figure).troop().move();
        if (action instanceof MusketAction.Move) {
            return Hint.of(figure, "moves").upTo(move, "cm");
        }
        if (action instanceof MusketAction.Shoot shoot) {
            return Hint.of(figure, "shoots").at(Vector.of(shoot.target())).upTo(Shot.RANGE, "cm");
        }
        if (action instanceof MusketAction.Charge charge) {
            return Hint.of(figure, "charges").at(Vector.of(charge.target())).upTo(move, "cm");
        }
        if (action instanceof MusketAction.Fight fight) {
            return Hint.of(figure, "fights").at(Vector.of(fight.target()));
        }
        return Hint.of(figure, action instanceof MusketAction.Reload ? "reloads" : "rallies");
    }
}
