package io.github.broadside.dice;

import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Dice of one kind in notation, such as {@code 4d6kh3} or {@code 5d6>=4}.
 *
 * @param hits the faces that count one each; with none, the kept faces are added up
 */
record Pool(
        int count,
        int sides,
        int kept,
        boolean keepsHighest,
        @Nullable Hits hits) implements Term {
    /** A range of faces, which is empty when the lowest is above the highest. */
    record Hits(int lowest, int highest) {
        int size() {
            return Math.max(0, highest - lowest + 1);
        }

        boolean include(int face) {
            return face >= lowest && face <= highest;
        }
    }

    static Pool of(int count, int sides) {
        return new Pool(count, sides, count, true, null);
    }

    Pool keeping(int howMany, boolean highest) {
        return new Pool(count, sides, howMany, highest, hits);
    }

    Pool counting(int lowest, int highest) {
        return new Pool(count, sides, kept, keepsHighest, new Hits(lowest, highest));
    }

    boolean isPlainSum() {
        return hits == null && kept == count;
    }

    /** The roll to ask for, read no more finely than the pool needs. */
    Roll<?> request(String purpose) {
        Roll<Integer> roll = Roll.dice(count, sides, purpose);
        if (isPlainSum()) {
            return roll;
        }
        if (hits != null && kept == count && hits.highest == sides) {
            return roll.hitsOn(hits.lowest);
        }
        return roll.eachFace().map(this::read);
    }

    long read(Faces faces) {
        int[] thrown = new int[count];
        Arrays.setAll(thrown, faces::get);
        if (kept < count) {
            Arrays.sort(thrown);
        }
        int first = keepsHighest ? count - kept : 0;
        long value = 0;
        for (int die = first; die < first + kept; die++) {
            if (hits == null) {
                value += thrown[die];
            } else if (hits.include(thrown[die])) {
                value++;
            }
        }
        return value;
    }

    @Override
    public long least() {
        return hits == null || hits.size() == sides ? kept : 0;
    }

    @Override
    public long most() {
        if (hits == null) {
            return (long) kept * sides;
        }
        return hits.size() == 0 ? 0 : kept;
    }

    @Override
    public int dice() {
        return count;
    }

    @Override
    public long value(ToLongFunction<Pool> thrower) {
        return thrower.applyAsLong(this);
    }

    @Override
    public Ways ways(Work work) {
        if (hits != null) {
            return PoolWays.ofHits(this, hits, work);
        }
        return kept == count ? Ways.certain(0).spreadBy(count, sides, count, work) : PoolWays.ofKept(this, work);
    }
}
