package io.github.broadside.core.table;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.math.BigDecimal;

/** A unit of length. */
public enum Unit {
    /** Inches, of exactly 2.54 cm. */
    INCHES("in", "25.4", "in|ins|inch|inches|\"|''|”|“|″|’’|′′"),
    /** Centimetres. */
    CENTIMETRES("cm", "10", "cm|cms|centimetres?|centimeters?"),
    /** Millimetres. */
    MILLIMETRES("mm", "1", "mm|millimetres?|millimeters?");

    private final String symbol;
    private final BigDecimal millimetres;
    private final String spellings;

    Unit(String symbol, String millimetres, String spellings) {
        this.symbol = symbol;
        this.millimetres = new BigDecimal(millimetres);
        this.spellings = spellings;
    }

    /** The short name: "in", "cm" or "mm". */
    public String symbol() {
        return symbol;
    }

    BigDecimal millimetres() {
        return millimetres;
    }

    static Option<Unit> spelt(String word) {
        return List.of(values()).find(unit -> word.matches("(?:" + unit.spellings + ")\\.?"));
    }
}
