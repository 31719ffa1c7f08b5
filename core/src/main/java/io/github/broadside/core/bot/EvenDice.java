package io.github.broadside.core.bot;

import io.github.broadside.dice.Dice;
import io.github.broadside.dice.DiceStream;
import io.github.broadside.dice.Draw;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Array;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The dice of one numbered trial. A seat's third dodge falls alike in every line of that trial, whatever else was rolled
 * before it. From trial to trial each of the first few dice steps round its faces by an irrational stride, which brings up
 * every face, and every combination, far more evenly than chance would.
 */
final class EvenDice implements Dice {
    /** The fractional parts of the square roots of the first primes, in 64 bits, but for those near a simple fraction. */
    private static final Array<Long> STRIDES = Array.of(
                    2, 3, 5, 7, 11, 13, 19, 23, 29, 31, 41, 43, 47, 53, 59, 61, 67, 71, 73, 89, 97, 103, 107, 109)
            .map(prime -> (long) (StrictMath.sqrt(prime) % 1 * 0x1p63) << 1);

    private record Purpose(String words, int seat) {}

    private record Die(Purpose purpose, int nth) {}

    /** What the trials of one search share: a number for each die, in the order that they first came up. */
    static final class Series {
        private final long seed;
        private final Map<Die, Integer> numbers = new LinkedHashMap<>();

        Series(long seed) {
            this.seed = seed;
        }
    }

    private final Series series;
    private final int trial;
    private final Map<Purpose, Integer> thrown = new LinkedHashMap<>();

    EvenDice(Series series, int trial) {
        this.series = series;
        this.trial = trial;
    }

    boolean wereThrown() {
        return !thrown.isEmpty();
    }

    @Override
    public Faces faces(Roll<?> roll) {
        var purpose = new Purpose(roll.purpose(), roll.seat());
        int[] faces = new int[roll.count()];
        for (int die = 0; die < faces.length; die++) {
            faces[die] = 1 + below(roll.sides(), purpose);
        }
        return Faces.of(faces);
    }

    @Override
    public int pick(Draw<?> draw) {
        return below(draw.cards().size(), new Purpose(draw.pile(), draw.seat()));
    }

    private int below(int bound, Purpose purpose) {
        var die = new Die(purpose, thrown.merge(purpose, 1, Integer::sum));
        int number = series.numbers.computeIfAbsent(die, first -> series.numbers.size());
        long start = DiceStream.derive(series.seed, number);
        long place = number < STRIDES.size() ? start + trial * STRIDES.get(number) : DiceStream.derive(start, trial);
        return (int) (((place >>> Integer.SIZE) * bound) >>> Integer.SIZE);
    }
}
