package io.github.broadside.dice;

import io.vavr.collection.Vector;
import java.util.Locale;

/** Lays chances out as text, in columns with bars. */
final class BarTable {
    record Row(String label, String figure, double chance) {}

    private static final int LONGEST_BAR = 40;

    private BarTable() {}

    static String print(Vector<Row> rows) {
        int labelWidth = rows.map(row -> row.label.length()).fold(1, Math::max);
        int figureWidth = rows.map(row -> row.figure.length()).fold(1, Math::max);
        double likeliest = rows.map(Row::chance).fold(0.0, Math::max);
        String layout = "%-" + labelWidth + "s  %" + figureWidth + "s  %6.2f%%  %s";
        var table = new StringBuilder();
        for (Row row : rows) {
            String bar = "#".repeat((int) Math.round(LONGEST_BAR * row.chance / likeliest));
            String line = String.format(Locale.ROOT, layout, row.label, row.figure, 100 * row.chance, bar);
            table.append(line.stripTrailing()).append('\n');
        }
        return table.toString();
    }
}
