package io.github.broadside.examples.league;

import io.github.broadside.core.text.Columns;
import io.github.broadside.examples.terminal.Output;
import io.vavr.collection.Vector;

/** A table with its heading, and perhaps a line of words between the two. */
record Section(String heading, String summary, Columns columns) {
    void print(Output out) {
        out.line(Output.Style.BOLD, heading);
        if (!summary.isEmpty()) {
            out.line(summary);
        }
        out.lines("\n" + columns.table());
    }

    /** A row's cells, of which any text is someone's name, or holds one. */
    static Vector<Object> row(Object... cells) {
        return Vector.of(cells).map(cell -> cell instanceof String text ? new Columns.Name(text) : cell);
    }
}
