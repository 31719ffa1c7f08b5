package io.github.broadside.dice;

import java.math.BigInteger;
import java.util.Locale;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/** An exact fraction in its lowest terms, written as {@code 61/600}. */
public final class Fraction implements Comparable<Fraction> {
    /** Impossible. */
    public static final Fraction ZERO = of(0, 1);

    /** Certain. */
    public static final Fraction ONE = of(1, 1);

    private final BigFraction value;

    private Fraction(BigFraction value) {
        this.value = value;
    }

    /** One number over another. */
    public static Fraction of(long numerator, long denominator) {
        return new Fraction(BigFraction.of(numerator, denominator));
    }

    /** One number over another. */
    public static Fraction of(BigInteger numerator, BigInteger denominator) {
        return new Fraction(BigFraction.of(numerator, denominator));
    }

    /** The sum. */
    public Fraction plus(Fraction other) {
        return new Fraction(value.add(other.value));
    }

    /** The difference. */
    public Fraction minus(Fraction other) {
        return new Fraction(value.subtract(other.value));
    }

    /** The product. */
    public Fraction times(Fraction other) {
        return new Fraction(value.multiply(other.value));
    }

    /** The quotient. */
    public Fraction dividedBy(Fraction other) {
        return new Fraction(value.divide(other.value));
    }

    /** The numerator, which carries the sign. */
    public BigInteger numerator() {
        BigInteger size = value.getNumerator().abs();
        return value.signum() < 0 ? size.negate() : size;
    }

    /** The denominator, which is positive. */
    public BigInteger denominator() {
        return value.getDenominator().abs();
    }

    /** The nearest double. */
    public double toDouble() {
        return value.doubleValue();
    }

    /** As a percentage to two places, such as {@code 10.17%}. */
    public String percent() {
        return String.format(Locale.ROOT, "%.2f%%", 100 * toDouble());
    }

    @Override
    public int compareTo(Fraction other) {
        return numerator()
                .multiply(other.denominator())
                .compareTo(other.numerator().multiply(denominator()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fraction that && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }

    @Override
    public String toString() {
        return denominator().equals(BigInteger.ONE) ? numerator().toString() : numerator() + "/" + denominator();
    }
}
