package io.github.broadside.core.rules;

import io.github.broadside.core.text.Names;
import io.github.broadside.dice.Roll;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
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
    private static final Pattern DICE = Pattern.compile("(?i)\\s*(10|[1-9])?\\s*d\\s*(100|[1-9]\\d?)\\s*");

    private record Row<O>(int to, O result) {}

    private final int count;
    private final int sides;

    /** Each row, by its lowest total. */
    private final SortedMap<Integer, Row<O>> rows;

    private RollTable(int count, int sides, SortedMap<Integer, Row<O>> rows) {
        this.count = count;
        this.sides = sides;
        this.rows = rows;
    }

    static <O> RollTable<O> rolledOn(String dice) {
        Matcher written = DICE.matcher(dice);
        if (!written.matches()) {
            throw new IllegalArgumentException(
                    "A table is rolled on up to 10 dice of up to 100 sides, such as d6 or 2d6, not "
                            + Names.show(dice));
        }
        int count = written.group(1) == null ? 1 : Integer.parseInt(written.group(1));
        return new RollTable<>(count, Integer.parseInt(written.group(2)), TreeMap.<Integer, Row<O>>empty());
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
        for (Tuple2<Integer, Row<O>> row : rows) {
            if (row._1() <= to && from <= row._2().to) {
                throw new IllegalArgumentException("The table has two rows for " + Math.max(from, row._1()));
            }
        }
        return new RollTable<>(count, sides, rows.put(from, new Row<>(to, result)));
    }

    String dice() {
        return count + "d" + sides;
    }

    /** Each row, under its totals as a file has them. */
    Map<String, O> rows() {
        return rows.toLinkedMap(
                row -> row._1() == row._2().to ? "" + row._1() : row._1() + "-" + row._2().to, row -> row._2().result);
    }

    Seq<O> results() {
        return rows.values().map(Row::result);
    }

    /** A total that modifiers take off the table counts as its nearest row. */
    Roll<O> roll(String purpose) {
        int next = count;
        for (Tuple2<Integer, Row<O>> row : rows) {
            next = row._1() == next ? row._2().to + 1 : next;
        }
        if (next <= count * sides) {
            throw new IllegalArgumentException("The table has no row for " + next);
        }
        Array<Row<O>> inOrder = Array.ofAll(rows.values());
        return Roll.dice(count, sides, purpose)
                .map(total -> inOrder.find(row -> total <= row.to).getOrElse(inOrder.last()).result);
    }
}
