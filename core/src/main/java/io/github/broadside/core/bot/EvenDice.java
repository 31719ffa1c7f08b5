package io.github.broadside.core.bot;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Array;

/**
 * The dice of one numbered trial. Every action is tried on the same trials, so luck cancels out when two are compared.
 * From trial to trial each of the first few dice steps round its faces by an irrational stride, which brings up every
 * face, and every combination, far more evenly than chance would.
 */
final class EvenDice implements Dice {
    /** The fractional parts of the square roots of the first primes, in 64 bits. */
    private static final Array<Long> STRIDES = Array.of(2, 3, 5, 7, 11, 13, 19, 23, 29, 31, 41, 43)
            .map(prime -> (long) (StrictMath.sqrt(prime) % 1 * 0x1p63) << 1);

    private final long seed;
    private final int trial;
    private int thrown;

    EvenDice(long seed, int trial) {
        this.seed = seed;
        this.trial = trial;
    }

    @Override
    public Faces faces(Roll<?> roll) {
        int[] faces = new int[roll.count()];
        for (int die = 0; die < faces.length; die++) {
            faces[die] = 1 + below(roll.sides());
        }
        return Faces.of(faces);
    }

    @Override
    public int below(int bound) {
        long start = DiceStream.derive(seed, thrown);
        long place = thrown < STRIDES.size() ? start + trial * STRIDES.get(thrown) : DiceStream.derive(start, trial);
        thrown++;
        return (int) (((place >>> Integer.SIZE) * bound) >>> Integer.SIZE);
    }
}
