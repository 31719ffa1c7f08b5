package io.github.broadside.dice;

import java.util.LongSummaryStatistics;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/** A piece of dice notation. Each knows its range, so that overflow is found before anything is rolled. */
sealed interface Term permits Term.Constant, Term.Combined, Pool {
    long least();

    long most();

    /** How many dice it throws. */
    int dice();

    /** Its value, given a way to throw each pool. Pools are thrown from left to right. */
    long value(ToLongFunction<Pool> thrower);

    /** In how many ways it can come to each value. */
    Ways ways(Work work);

    enum Operator {
        PLUS,
        MINUS,
        TIMES;

        long apply(long left, long right) {
            return switch (this) {
                case PLUS -> Math.addExact(left, right);
                case MINUS -> Math.subtractExact(left, right);
                case TIMES -> Math.multiplyExact(left, right);
            };
        }
    }

    record Constant(long number) implements Term {
        @Override
        public long least() {
            return number;
        }

        @Override
        public long most() {
            return number;
        }

        @Override
        public int dice() {
            return 0;
        }

        @Override
        public long value(ToLongFunction<Pool> thrower) {
            return number;
        }

        @Override
        public Ways ways(Work work) {
            return Ways.certain(number);
        }
    }

    record Combined(Term left, Operator operator, Term right, long least, long most) implements Term {
        /** Throws an {@link ArithmeticException} if any result could overflow. */
        static Combined of(Term left, Operator operator, Term right) {
            LongSummaryStatistics extremes = LongStream.of(
                            operator.apply(left.least(), right.least()),
                            operator.apply(left.least(), right.most()),
                            operator.apply(left.most(), right.least()),
                            operator.apply(left.most(), right.most()))
                    .summaryStatistics();
            return new Combined(left, operator, right, extremes.getMin(), extremes.getMax());
        }

        @Override
        public int dice() {
            return left.dice() + right.dice();
        }

        @Override
        public long value(ToLongFunction<Pool> thrower) {
            return operator.apply(left.value(thrower), right.value(thrower));
        }

        @Override
        public Ways ways(Work work) {
            Ways first = left.ways(work);
            if (operator != Operator.TIMES && right instanceof Pool pool && pool.isPlainSum() && first.hasNoGaps()) {
                // A sum of dice is symmetrical, so taking it away gives the same shape as adding it.
                return first.spreadBy(pool.count(), pool.sides(), least, work);
            }
            return first.combine(operator, right.ways(work), work);
        }
    }
}
