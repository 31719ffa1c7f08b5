package io.github.broadside.dice;

import java.util.function.LongUnaryOperator;

/** Dice that read a seeded or keyed {@link DiceStream}, and know how far they have come. */
public final class StreamDice implements Dice {
    private static final long LOW_BITS = 0xffff_ffffL;

    private final DiceStream start;
    private final LongUnaryOperator numbers;
    private long position;

    StreamDice(DiceStream start) {
        this.start = start;
        this.numbers = start.numbers();
        this.position = start.position();
    }

    /** Where these dice now stand, as a value. */
    public DiceStream stream() {
        return start.at(position);
    }

    @Override
    public Faces faces(Roll<?> roll) {
        return Faces.thrown(roll, this::below);
    }

    /** Lemire's method: scale 32 bits to the bound, and try again on the few values that would favour some faces. */
    @Override
    public int below(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("There must be at least 1 thing to choose from, not " + bound);
        }
        while (true) {
            long scaled = (numbers.applyAsLong(position++) >>> 32) * bound;
            long remainder = scaled & LOW_BITS;
            if (remainder >= bound || remainder >= (1L << 32) % bound) {
                return (int) (scaled >>> 32);
            }
        }
    }

    @Override
    public String toString() {
        return "dice from " + stream();
    }
}
