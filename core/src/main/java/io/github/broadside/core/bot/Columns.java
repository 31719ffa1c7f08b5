package io.github.broadside.core.bot;

import io.github.broadside.core.text.Names;
import io.vavr.collection.Vector;
import java.util.Locale;

/** Rows of results under headings, for a terminal or a spreadsheet. A cell is text, a count or a figure. */
record Columns(Vector<String> headings, Vector<Vector<Object>> rows) {
    static final Vector<String> STANDING = Vector.of("wins", "draws", "losses", "score", "low", "high");

    /** A spreadsheet takes a cell that starts with one of these for a formula. */
    private static final String FORMULA_STARTS = "=+-@";

    /** The cells under {@link #STANDING}. */
    static Vector<Object> cells(Standing standing) {
        return Vector.of(
                standing.wins(),
                standing.draws(),
                standing.losses(),
                standing.score(),
                standing.interval().low(),
                standing.interval().high());
    }

    static Columns of(String heading, Vector<Standing> standings) {
        return new Columns(
                STANDING.prepend(heading),
                standings.map(standing -> cells(standing).prepend(standing.name())));
    }

    /** Text is set to the left and numbers to the right. */
    String table() {
        Vector<Vector<String>> lines = rows.map(row -> row.map(Columns::show)).prepend(headings.map(Columns::show));
        Vector<Integer> widths = Vector.tabulate(
                headings.size(),
                column -> lines.map(line -> line.get(column).length()).fold(0, Math::max));
        var table = new StringBuilder();
        for (Vector<String> line : lines) {
            Vector<String> padded = Vector.tabulate(line.size(), column -> {
                String cell = line.get(column);
                String padding = " ".repeat(widths.get(column) - cell.length());
                return rows.exists(row -> row.get(column) instanceof Number) ? padding + cell : cell + padding;
            });
            table.append(padded.mkString("  ").stripTrailing()).append('\n');
        }
        return table.toString();
    }

    String csv() {
        return rows.prepend(Vector.narrow(headings))
                .map(row -> row.map(Columns::csvCell).mkString(",") + "\n")
                .mkString();
    }

    private static String csvCell(Object cell) {
        String text = show(cell);
        if (cell instanceof Number) {
            return text;
        }
        String start = Names.tidy(text);
        if (!start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0) {
            text = "'" + text;
        }
        boolean plain = text.chars().noneMatch(letter -> letter == ',' || letter == '"' || letter == ';');
        return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
    }

    private static String show(Object cell) {
        return cell instanceof Double figure
                ? String.format(Locale.ROOT, "%.3f", figure)
                : Names.printable(cell.toString());
    }
}
