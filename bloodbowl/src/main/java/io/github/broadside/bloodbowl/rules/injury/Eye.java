package io.github.broadside.bloodbowl.rules.injury;

import io.github.broadside.core.rules.WrappedDice;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Roll;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Dice that notice a double, so that a referee can watch any armour or injury rule, a club's own included. */
final class Eye extends WrappedDice {
    private record Seen(Object reading, boolean isDouble) {}

    private boolean sawDouble;

    Eye(Dice dice) {
        super(dice);
    }

    boolean sawDouble() {
        return sawDouble;
    }

    /** The odds merge faces that read alike, so a double must read differently. */
    @Override
    public Faces faces(Roll<?> roll) {
        if (roll.count() != 2) {
            return super.faces(roll);
        }
        Faces faces = super.faces(roll.eachFace().map(shown -> new Seen(roll.read(shown), isDouble(shown))));
        sawDouble |= isDouble(faces);
        return faces;
    }

    private static boolean isDouble(Faces faces) {
        return faces.get(0) == faces.get(1);
    }

    /** An attempt that is thrown again leaves nothing behind. */
    @Override
    public <T> T repeatUntil(Supplier<T> attempt, Predicate<? super T> settled) {
        boolean before = sawDouble;
        return super.repeatUntil(
                () -> {
                    sawDouble = before;
                    return attempt.get();
                },
                settled);
    }
}
