package io.github.broadside.examples.league;

import io.github.broadside.bloodbowl.league.Season;
import io.github.broadside.core.FileKind;
import io.github.broadside.core.text.Columns;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.examples.web.Web;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** A league's tables as one page to print. It holds no script, and fetches nothing. */
final class LeaguePage {
    private static final String MARK = "<meta name=\"generator\" content=\"Broadside league\">";
    static final FileKind FILE = FileKind.ofText("a league's page", head -> head.contains(MARK));

    private LeaguePage() {}

    static String of(Season season, Seq<Section> sections) {
        return """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                %s
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%s</title>
                <style>
                %s</style>
                </head>
                <body>
                %s%s%s</body>
                </html>
                """.formatted(
                        MARK,
                        escaped(season.name()),
                        Web.find("league.css").get(),
                        element("h1", season.name()),
                        element("p", Bulletin.progress(season)),
                        sections.map(LeaguePage::section).mkString());
    }

    private static String section(Section section) {
        Columns columns = section.columns();
        Vector<String> kinds = columns.headings()
                .zipWithIndex((heading, column) ->
                        columns.rows().exists(row -> row.get(column) instanceof Number) ? " class=\"figure\"" : "");
        return "<section>\n" + element("h2", section.heading())
                + (section.summary().isEmpty() ? "" : element("p", section.summary()))
                + "<table>\n<thead>" + row("th", Vector.narrow(columns.headings()), kinds) + "</thead>\n<tbody>\n"
                + columns.rows().map(cells -> row("td", cells, kinds)).mkString()
                + "</tbody>\n</table>\n</section>\n";
    }

    private static String row(String tag, Vector<Object> cells, Vector<String> kinds) {
        return cells.map(cell -> cell instanceof Integer figure ? Phrases.grouped(figure) : escaped(cell.toString()))
                .zipWith(kinds, (text, kind) -> "<" + tag + kind + ">" + text + "</" + tag + ">")
                .mkString("<tr>", "", "</tr>\n");
    }

    private static String element(String tag, String text) {
        return "<" + tag + ">" + escaped(text) + "</" + tag + ">\n";
    }

    /** Enough for the text of an element, and no name goes into an attribute. */
    private static String escaped(String text) {
        return Names.printable(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
