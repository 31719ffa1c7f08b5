package io.github.broadside.core.table;

import io.github.broadside.core.json.AsText;
import io.vavr.control.Option;
import java.math.MathContext;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A finite length of zero or more, with its unit. Two lengths are equal when both the number and the unit are. */
@AsText
public final class Length {
    private static final Pattern MINUS = Pattern.compile("[\\s\\p{Z}]*[\\p{Pd}−]");

    private final double value;
    private final Unit unit;

    private Length(double value, Unit unit) {
        if (Numbers.finite(value, "A length") < 0) {
            throw new IllegalArgumentException(
                    "A length cannot be negative: " + Numbers.exact(value) + " " + unit.symbol());
        }
        this.value = value + 0.0;
        this.unit = unit;
    }

    /** So many of a unit. */
    public static Length of(double value, Unit unit) {
        return new Length(value, unit);
    }

    /** So many inches. */
    public static Length inches(double value) {
        return new Length(value, Unit.INCHES);
    }

    /** The same in whole numbers, which Kotlin does not widen. */
    public static Length inches(int value) {
        return new Length(value, Unit.INCHES);
    }

    /** So many centimetres. */
    public static Length cm(double value) {
        return new Length(value, Unit.CENTIMETRES);
    }

    /** The same in whole numbers, which Kotlin does not widen. */
    public static Length cm(int value) {
        return new Length(value, Unit.CENTIMETRES);
    }

    /**
     * Reads {@code 6"}, {@code 15cm}, {@code 18½ inches}, {@code 1' 6"}, {@code 0.5 m} and the like. Feet and yards become
     * inches, and metres centimetres. A bare number is refused.
     */
    public static Length parse(String text) {
        return LengthText.read(text, Option.none());
    }

    /** Reads a length, and takes a bare number to be in the given unit. */
    public static Length parse(String text, Unit defaultUnit) {
        return LengthText.read(text, Option.some(Objects.requireNonNull(defaultUnit, "defaultUnit")));
    }

    /** Reads a coordinate as a number of this unit. It is written as a length is, but may have a minus sign. */
    public static double parseCoordinate(String text, Unit unit) {
        Matcher minus = MINUS.matcher(text);
        return minus.lookingAt()
                ? 0 - parse(text.substring(minus.end()), unit).in(unit)
                : parse(text, unit).in(unit);
    }

    /** Whether a text has the form of a length or a coordinate, with or without a unit. Its value is not checked. */
    public static boolean isWritten(String text) {
        return LengthText.hasTheForm(text);
    }

    /** The number, in this length's own unit. */
    public double value() {
        return value;
    }

    /** The unit in which this length was given. */
    public Unit unit() {
        return unit;
    }

    /** The number in another unit. The sum is done in decimals, so 15.24 cm is exactly 6 inches. */
    public double in(Unit wanted) {
        if (wanted == unit) {
            return value;
        }
        return Numbers.decimal(value)
                .multiply(unit.millimetres())
                .divide(wanted.millimetres(), MathContext.DECIMAL128)
                .doubleValue();
    }

    /** Whether this length is no more than a limit, whatever their units. */
    public boolean isWithin(Length limit) {
        return Tolerance.atMost(in(limit.unit), limit.value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Length length && value == length.value && unit == length.unit;
    }

    @Override
    public int hashCode() {
        return 31 * Double.hashCode(value) + unit.ordinal();
    }

    /** The text that {@link #parse(String)} reads back exactly: "6 in", "40.5 cm". */
    @Override
    public String toString() {
        return Numbers.exact(value) + " " + unit.symbol();
    }
}
