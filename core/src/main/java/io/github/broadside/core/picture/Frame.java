package io.github.broadside.core.picture;

/** What surrounds the marks: the title, the caption, the table with its wooden edge, and the key. Sizes are in pixels. */
final class Frame {
    private static final double MARGIN = 24;
    private static final double EDGE = 7;
    private static final double LEAST_WIDTH = 640;
    private static final double TITLE_ROW = 34;
    private static final double ROW = 26;
    private static final double LETTER = 8.4;

    private final Picture picture;
    private final double tableWidth;
    private final double tableHeight;
    private final double width;

    Frame(Picture picture, double tableWidth, double tableHeight) {
        this.picture = picture;
        this.tableWidth = tableWidth;
        this.tableHeight = tableHeight;
        this.width = Math.max(LEAST_WIDTH, tableWidth) + 2 * MARGIN;
    }

    String around(String markup) {
        double top = MARGIN + TITLE_ROW + ROW;
        StringBuilder key = new StringBuilder();
        double height = key(key, top + tableHeight + MARGIN + 8) + MARGIN;
        String page = Tag.tooltip(picture.title())
                + Tag.rect(0, 0, width, height).set("fill", "#f3ead6").empty()
                + heading("bs-title", MARGIN + 16, 26, picture.title())
                + heading("bs-caption", MARGIN + TITLE_ROW + 8, 16, picture.caption())
                + Tag.of("g")
                        .set("transform", "translate(" + Tag.pair((width - tableWidth) / 2, top) + ")")
                        .holding(table(markup))
                + Tag.of("g").set("class", "bs-key").holding(key);
        return document(0, 0, width, height, page);
    }

    String tableAlone(String markup) {
        return document(-EDGE, -EDGE, tableWidth + 2 * EDGE, tableHeight + 2 * EDGE, table(markup));
    }

    static String swatchAlone(Badge entry) {
        return document(-11, -11, 22, 22, swatch(entry, 0, 0));
    }

    private static String document(double x, double y, double width, double height, String markup) {
        return Tag.of("svg")
                .set("xmlns", "http://www.w3.org/2000/svg")
                .set("viewBox", Tag.pair(x, y) + " " + Tag.pair(width, height))
                .set("role", "img")
                .set("font-family", "Verdana,DejaVu Sans,sans-serif")
                .set("stroke-linejoin", "round")
                .set("stroke-linecap", "round")
                .holding(markup);
    }

    private static String swatch(Badge entry, double x, double y) {
        boolean plain = entry.symbol().isEmpty();
        if (plain && Emblem.isFor(entry.ink())) {
            return Emblem.of(entry.ink(), x, y, 15);
        }
        Tag shape = plain ? Tag.rect(x - 10, y - 9, 20, 18).set("rx", 3) : Tag.circle(x, y, 9);
        String drawn = shape.set("fill", Palette.fill(entry.ink()))
                .stroke(Palette.DARK, 1)
                .empty();
        return plain ? drawn : drawn + Tag.writingOn(x, y, 11, entry.ink(), entry.symbol());
    }

    private String heading(String style, double y, double size, String words) {
        double fitted = Math.min(size, (width - 2 * MARGIN) / (0.6 * Math.max(1, words.length())));
        return Tag.of("text")
                .set("class", style)
                .at(MARGIN - 6, y)
                .set("font-size", Math.max(9, fitted))
                .holding(Tag.escape(words));
    }

    private String table(String markup) {
        return Tag.rect(-EDGE, -EDGE, tableWidth + 2 * EDGE, tableHeight + 2 * EDGE)
                        .set("rx", 4)
                        .set("fill", "#4a3220")
                        .empty()
                + Tag.rect(0, 0, tableWidth, tableHeight)
                        .set("fill", Palette.fill(picture.ground()))
                        .empty()
                + Tag.rect(0, 0, tableWidth, tableHeight)
                        .set("fill", "url(#bs-light)")
                        .empty()
                + Tag.of("g").set("class", "bs-marks").holding(markup);
    }

    /** Writes the key in rows from a height, and says where its last row is. */
    private double key(StringBuilder out, double firstRow) {
        double x = MARGIN;
        double y = firstRow;
        for (Badge entry : picture.key()) {
            double wanted = 24 + entry.meaning().length() * LETTER;
            if (x > MARGIN && x + wanted > width - MARGIN) {
                x = MARGIN;
                y += ROW;
            }
            out.append(swatch(entry, x + 4, y));
            out.append(Tag.of("text").at(x + 20, y + 5).set("font-size", 14).holding(Tag.escape(entry.meaning())));
            x += wanted + 18;
        }
        return y;
    }
}
