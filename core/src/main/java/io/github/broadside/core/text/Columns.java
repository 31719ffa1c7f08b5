package io.github.broadside.core.text;

import io.vavr.collection.Vector;
import java.util.Locale;
import java.util.regex.Pattern;

/** Rows of results under headings, for a terminal or a spreadsheet. A cell is text, a {@link Name}, a count or a figure. */
public record Columns(Vector<String> headings, Vector<Vector<Object>> rows) {
    /** A spreadsheet takes a cell that starts with one of these for a formula. */
    private static final String FORMULA_STARTS = "=+-@";

    /** And one that has a digit, and no letters but these, for a number, a date or a time. */
    private static final Pattern FIGURE = Pattern.compile(
            "(?i)true|false|(?=.*\\d)(?:\\P{L}|e|[ap]m|jan(?:uary)?|feb(?:ruary)?"
                    + "|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)++");

    /** Text that a spreadsheet must keep as text even if it looks like a number or a date, as "007" and "1-2" do. */
    public record Name(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    /** Text is set to the left and numbers to the right. */
    public String table() {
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

    /** CSV, in which an apostrophe comes before any text that a spreadsheet would take for something else. */
    public String csv() {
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
        boolean isFormula = !start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0;
        if (isFormula || (cell instanceof Name && FIGURE.matcher(start).matches())) {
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
