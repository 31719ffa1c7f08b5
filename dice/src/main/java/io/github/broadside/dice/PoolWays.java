package io.github.broadside.dice;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;

/** Counts the ways of a pool that keeps or counts its dice, without listing its throws. */
final class PoolWays {
    private PoolWays() {}

    /**
     * Throws are sorted by the lowest face kept, and by how many dice are above it. Those dice are an ordinary sum, and
     * the other kept dice all show that face. Keeping the lowest is the mirror image.
     */
    static Ways ofKept(Pool pool, Work work) {
        int count = pool.count();
        int kept = pool.kept();
        double totals = (double) kept * (pool.sides() - 1) + 1;
        double bits = Work.bits(count, pool.sides());
        double keptBits = Work.bits(kept, pool.sides());
        double sums = totals * pool.sides() * (kept - 1) / 4 + (double) pool.sides() * kept;
        work.allowOutcomes(totals);
        work.multiply(sums, bits, keptBits / 2);
        work.add(3 * sums + 2.0 * pool.sides() * kept * kept, bits);
        work.multiply((double) pool.sides() * kept, bits, bits);

        BigInteger[] ways = zeros((int) totals);
        for (int lowestKept = 1; lowestKept <= pool.sides(); lowestKept++) {
            int higherFaces = pool.sides() - lowestKept;
            BigInteger[] sumsAbove = {BigInteger.ONE};
            BigInteger orders = BigInteger.ONE;
            for (int above = 0; above < (higherFaces == 0 ? 1 : kept); above++) {
                if (above > 0) {
                    sumsAbove = Ways.withOneMoreDie(sumsAbove, higherFaces);
                    orders = nextBinomial(orders, count, above - 1);
                }
                BigInteger rest = orders.multiply(noneAbove(count - above, lowestKept, kept - above));
                int leastTotal = kept * (lowestKept - 1) + above;
                for (int extra = 0; extra < sumsAbove.length; extra++) {
                    ways[leastTotal + extra] = ways[leastTotal + extra].add(rest.multiply(sumsAbove[extra]));
                }
            }
        }
        if (!pool.keepsHighest()) {
            Collections.reverse(Arrays.asList(ways));
        }
        work.file(totals);
        return Ways.from(kept, ways);
    }

    /** The ways that none of some dice is above a face, and at least {@code needed} of them show it. */
    private static BigInteger noneAbove(int dice, int face, int needed) {
        BigInteger lowerFaces = BigInteger.valueOf(face - 1L);
        BigInteger tooFew = BigInteger.ZERO;
        BigInteger orders = BigInteger.ONE;
        for (int showing = 0; showing < needed; showing++) {
            tooFew = tooFew.multiply(lowerFaces).add(orders);
            orders = nextBinomial(orders, dice, showing);
        }
        return BigInteger.valueOf(face).pow(dice).subtract(tooFew.multiply(lowerFaces.pow(dice - needed + 1)));
    }

    /** Dice that miss but are kept before any hit leave less room for hits. */
    static Ways ofHits(Pool pool, Pool.Hits hits, Work work) {
        if (hits.size() == 0) {
            return Ways.certain(0);
        }
        int count = pool.count();
        int keptFirst = pool.keepsHighest() ? pool.sides() - hits.highest() : hits.lowest() - 1;
        int crowdingFaces = pool.kept() == count ? 0 : keptFirst;
        int mostCrowding = crowdingFaces == 0 ? 0 : count;
        double bits = Work.bits(count, pool.sides());
        work.allowOutcomes(pool.kept() + 1.0);
        work.multiply((mostCrowding + 1.0) * (count + 1), bits, crowdingFaces == 0 ? Long.SIZE * 4 : bits);

        BigInteger[] ways = zeros(pool.kept() + 1);
        BigInteger[] crowds = binomial(count, crowdingFaces, 1);
        for (int crowding = 0; crowding <= mostCrowding; crowding++) {
            int room = Math.max(0, pool.kept() - crowding);
            BigInteger[] others = binomial(count - crowding, hits.size(), pool.sides() - hits.size() - crowdingFaces);
            for (int hit = 0; hit < others.length; hit++) {
                int counted = Math.min(hit, room);
                ways[counted] = ways[counted].add(crowds[crowding].multiply(others[hit]));
            }
        }
        return Ways.from(0, ways);
    }

    /** The ways that 0, 1, 2 and so on of some dice hit. */
    static BigInteger[] binomial(int dice, int hittingFaces, int missingFaces) {
        BigInteger[] ways = zeros(dice + 1);
        if (missingFaces == 0) {
            ways[dice] = BigInteger.valueOf(hittingFaces).pow(dice);
            return ways;
        }
        ways[0] = BigInteger.valueOf(missingFaces).pow(dice);
        for (int hits = 0; hits < dice; hits++) {
            ways[hits + 1] = ways[hits]
                    .multiply(BigInteger.valueOf((long) (dice - hits) * hittingFaces))
                    .divide(BigInteger.valueOf((hits + 1L) * missingFaces));
        }
        return ways;
    }

    /** From the ways to choose {@code chosen} of some things, the ways to choose one more. */
    private static BigInteger nextBinomial(BigInteger ways, int things, int chosen) {
        return ways.multiply(BigInteger.valueOf((long) things - chosen)).divide(BigInteger.valueOf(chosen + 1L));
    }

    private static BigInteger[] zeros(int length) {
        BigInteger[] zeros = new BigInteger[length];
        Arrays.fill(zeros, BigInteger.ZERO);
        return zeros;
    }
}
