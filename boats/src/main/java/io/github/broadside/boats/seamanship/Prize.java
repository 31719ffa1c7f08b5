package io.github.broadside.boats.seamanship;

import io.github.broadside.boats.BoatsParts;
import io.github.broadside.boats.BoatsRules;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.core.rules.Scene;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Resolver;
import io.github.broadside.dice.Roll;

/** A turn of towing another ship, which costs a D6. Its result is the MA that the towing ship has left. */
public final class Prize extends Venture<Prize> implements Resolver<Integer> {
    private final int ma;

    private Prize(int ma, Scene<BoatsRules, BoatsState> scene) {
        super(scene);
        this.ma = ma;
    }

    /** In tow of a ship that would otherwise have so many MA. */
    public static Prize towedWith(int ma) {
        return new Prize(Counts.require(ma, "MA"), Scene.of(BoatsRules.standard()));
    }

    /** Says which seat tows, and with which ship. */
    public Prize by(int thrower, String ship) {
        return with(scene.by(thrower, ship));
    }

    @Override
    Prize with(Scene<BoatsRules, BoatsState> other) {
        return new Prize(ma, other);
    }

    @Override
    public Integer roll(Dice dice) {
        int penalty =
                BoatsParts.TOW.resolve(scene.rules(), this, dice, (prize, source) -> source.roll(prize.penalty()));
        return Math.max(0, ma - penalty);
    }

    private Roll<Integer> penalty() {
        return Roll.d6("towing penalty").map(total -> Math.max(0, Math.min(ma, total)));
    }
}
