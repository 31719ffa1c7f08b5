package io.github.broadside.dice;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The number of ways in which some dice can come to each possible value. */
final class Ways {
    private final NavigableMap<Long, BigInteger> byValue;
    private final BigInteger outOf;

    private Ways(NavigableMap<Long, BigInteger> byValue) {
        this.byValue = byValue;
        this.outOf = byValue.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
    }

    static Ways certain(long value) {
        return from(value, new BigInteger[] {BigInteger.ONE});
    }

    /** The ways of each value in turn, from the least up. */
    static Ways from(long least, BigInteger[] ways) {
        NavigableMap<Long, BigInteger> byValue = new TreeMap<>();
        for (int above = 0; above < ways.length; above++) {
            if (ways[above].signum() > 0) {
                byValue.put(least + above, ways[above]);
            }
        }
        return new Ways(byValue);
    }

    /** Each new total is reached from the last {@code sides} old ones, so a sliding window adds them up. */
    static BigInteger[] withOneMoreDie(BigInteger[] ways, int sides) {
        BigInteger[] next = new BigInteger[ways.length + sides - 1];
        BigInteger window = BigInteger.ZERO;
        for (int total = 0; total < next.length; total++) {
            if (total < ways.length) {
                window = window.add(ways[total]);
            }
            if (total >= sides) {
                window = window.subtract(ways[total - sides]);
            }
            next[total] = window;
        }
        return next;
    }

    /** The ways after adding so many dice to values with no gaps. */
    static BigInteger[] withMoreDice(BigInteger[] ways, double bits, int count, int sides, Work work) {
        double totals = ways.length + (double) count * (sides - 1);
        work.allowOutcomes(totals);
        work.add((ways.length + totals) * count, bits + Work.bits(count, sides));
        BigInteger[] spread = ways;
        for (int die = 0; die < count; die++) {
            spread = withOneMoreDie(spread, sides);
        }
        return spread;
    }

    boolean hasNoGaps() {
        return byValue.lastKey() - byValue.firstKey() == byValue.size() - 1;
    }

    /** These values, which have no gaps, spread out by the sum of more dice and moved to start at {@code least}. */
    Ways spreadBy(int count, int sides, long least, Work work) {
        BigInteger[] ways = byValue.values().toArray(BigInteger[]::new);
        BigInteger[] spread = withMoreDice(ways, outOf.bitLength(), count, sides, work);
        work.file(spread.length);
        return from(least, spread);
    }

    Ways combine(Term.Operator operator, Ways other, Work work) {
        double pairs = (double) byValue.size() * other.byValue.size();
        work.file(pairs);
        work.multiply(pairs, outOf.bitLength(), other.outOf.bitLength());
        work.add(pairs, outOf.bitLength() + other.outOf.bitLength());
        NavigableMap<Long, BigInteger> combined = new TreeMap<>();
        byValue.forEach((left, leftWays) -> other.byValue.forEach((right, rightWays) -> {
            combined.merge(operator.apply(left, right), leftWays.multiply(rightWays), BigInteger::add);
            work.allowOutcomes(combined.size());
        }));
        return new Ways(combined);
    }

    Odds<Long> toOdds(Work work) {
        work.reduce(byValue.size(), outOf.bitLength());
        Map<Long, Fraction> chances = new LinkedHashMap<>();
        byValue.forEach((value, ways) -> chances.put(value, Fraction.of(ways, outOf)));
        return new Odds<>(chances, Fraction.ZERO);
    }
}
