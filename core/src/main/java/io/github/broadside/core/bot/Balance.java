package io.github.broadside.core.bot;

import io.github.broadside.core.json.Json;
import io.github.broadside.core.picture.Chart;
import io.github.broadside.core.text.Columns;
import io.vavr.collection.Vector;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The results of a {@link Sweep}: how each seat did at each value. */
public final class Balance {
    private final String varied;
    private final Vector<String> values;
    private final Vector<Report> reports;

    Balance(String varied, Vector<String> values, Vector<Report> reports) {
        this.varied = varied;
        this.values = values;
        this.reports = reports;
    }

    /** What was varied. */
    public String varied() {
        return varied;
    }

    /** Its values, in the order given. */
    public Vector<String> values() {
        return values;
    }

    /** The report for each of the {@link #values}. */
    public Vector<Report> reports() {
        return reports;
    }

    /** A table for printing: a line for each value and seat, with the games capped and the decisions in a game. */
    public String table() {
        Vector<Forfeit> forfeits = reports.flatMap(Report::forfeits);
        return columns().table() + (forfeits.isEmpty() ? "" : forfeits.mkString("\n", "\n", "\n"));
    }

    /** The table as CSV. A name that a spreadsheet would take for a formula gets an apostrophe before it. */
    public String csv() {
        return columns().csv();
    }

    /** With the keys varied and values; each of those is a report with its value. */
    public Json toJson() {
        return Json.object()
                .with("varied", varied)
                .with(
                        "values",
                        reports.zipWith(
                                values, (report, value) -> report.toJson().with("value", value)));
    }

    /** A chart of each seat's score with its interval, as a self-contained SVG document. */
    public String svg() {
        Chart chart = Chart.titled("Score by " + varied + ", with 95% intervals");
        for (int place = 0; place < values.size(); place++) {
            chart = chart.group(values.get(place));
            for (Standing seat : reports.get(place).seats()) {
                chart = chart.bar(seat.name(), seat.score(), seat.interval());
            }
        }
        return chart.svg();
    }

    private Columns columns() {
        Vector<String> headings = Vector.of(varied, "seat")
                .appendAll(StandingColumns.HEADINGS)
                .appendAll(Vector.of("capped", "decisions"));
        return new Columns(headings, reports.zipWith(values, Balance::rows).flatMap(rows -> rows));
    }

    private static Vector<Vector<Object>> rows(Report report, String value) {
        long length = Math.round((double) report.decisions() / report.games());
        return report.seats()
                .map(seat -> Vector.<Object>of(value, seat.name())
                        .appendAll(StandingColumns.cells(seat))
                        .append(report.capped())
                        .append(length));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Balance that
                && varied.equals(that.varied)
                && values.equals(that.values)
                && reports.equals(that.reports);
    }

    @Override
    public int hashCode() {
        return Objects.hash(varied, values, reports);
    }

    @Override
    public String toString() {
        return table();
    }
}
