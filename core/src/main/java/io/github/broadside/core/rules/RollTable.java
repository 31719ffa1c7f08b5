package io.github.broadside.core.rules;

import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Roll;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The rows of a table that is rolled on, as they are written: {@code t -> t.on(2, RIOT).on(3, 12, CALM)}.
 *
 * @param <O> what a row gives
 */
public final class RollTable<O> {
    private static final Pattern DICE = Pattern.compile("(?i)\\s*([1-9]\\d?)?\\s*d\\s*([1-9]\\d{0,2})\\s*");

    private final int count;
    private final int sides;
    private final SortedMap<Integer, O> rows;

    private RollTable(int count, int sides, SortedMap<Integer, O> rows) {
        this.count = count;
        this.sides = sides;
        this.rows = rows;
    }

    static <O> RollTable<O> rolledOn(String dice) {
        Matcher written = DICE.matcher(dice);
        if (!written.matches()) {
            throw new IllegalArgumentException(
                    "A table is rolled on up to 99 dice of up to 999 sides, such as d6 or 2d6, not "
                            + Names.show(dice));
        }
        int count = written.group(1) == null ? 1 : Integer.parseInt(written.group(1));
        return new RollTable<>(count, Integer.parseInt(written.group(2)), TreeMap.<Integer, O>empty());
    }

    /** With the row for one total. */
    public RollTable<O> on(int total, O result) {
        return on(total, total, result);
    }

    /** With the row for some totals, both ends included. */
    public RollTable<O> on(int from, int to, O result) {
        if (from > to || from < count || to > count * sides) {
            throw new IllegalArgumentException("The rows of this table run from " + count + " to " + count * sides
                    + ", not from " + from + " to " + to);
        }
        SortedMap<Integer, O> more = rows;
        for (int total = from; total <= to; total++) {
            if (more.containsKey(total)) {
                throw new IllegalArgumentException("The table has two rows for " + total);
            }
            more = more.put(total, result);
        }
        return new RollTable<>(count, sides, more);
    }

    Seq<O> results() {
        return rows.values();
    }

    /** A total that modifiers take off the table counts as its nearest row. */
    Roll<O> roll(String purpose) {
        for (int total = count; total <= count * sides; total++) {
            if (!rows.containsKey(total)) {
                throw new IllegalArgumentException("The table has no row for " + total);
            }
        }
        Array<O> results = Array.ofAll(rows.values());
        return Roll.dice(count, sides, purpose)
                .map(total -> results.get(Math.max(count, Math.min(count * sides, total)) - count));
    }
}
