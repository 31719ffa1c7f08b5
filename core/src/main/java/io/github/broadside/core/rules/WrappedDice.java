package io.github.broadside.core.rules;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Roll;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** For a game: dice that pass everything on to others, but for what a subclass overrides. A rule can still speak through them. */
public abstract class WrappedDice implements Dice {
    final Dice dice;

    /** Dice round these. */
    protected WrappedDice(Dice dice) {
        this.dice = dice;
    }

    @Override
    public Faces faces(Roll<?> roll) {
        return dice.faces(roll);
    }

    @Override
    public int pick(Draw<?> draw) {
        return dice.pick(draw);
    }

    @Override
    public <T> T repeatUntil(Supplier<T> attempt, Predicate<? super T> settled) {
        return dice.repeatUntil(attempt, settled);
    }

    @Override
    public void mayGoOnForEver() {
        dice.mayGoOnForEver();
    }

    @Override
    public boolean oddsEndAt(String point) {
        return dice.oddsEndAt(point);
    }

    @Override
    public void countWork(double cases) {
        dice.countWork(cases);
    }
}
