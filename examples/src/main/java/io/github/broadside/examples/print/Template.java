package io.github.broadside.examples.print;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.vavr.collection.Vector;
import java.util.function.ToDoubleFunction;

/**
 * Something to cut out at its true size. It is drawn in inches, down the page from the origin, and evenly on both sides
 * of that line. One that is too large for a page comes in pieces, each with a tab that goes under the next.
 *
 * @param id a name that no other template has
 * @param outline where to cut, which grows no narrower down the page
 */
record Template(String id, String name, Shape.Polygon outline, Html drawing) {
    private static final double MOST_LONG = 9;
    private static final double MOST_WIDE = 7;
    private static final double TAB = 0.25;
    private static final double A_LETTER = 0.065;

    /** Room for the thickness of the line. */
    private static final double RIM = 0.02;

    /** What goes on one page, with its size in inches. */
    record Piece(double width, double length, Html html) {}

    /** At most how wide some words are in a template's ordinary type. */
    static double widthOf(String words) {
        return A_LETTER * words.length();
    }

    Vector<Piece> pieces() {
        double length = outline.box().north();
        int rows = (int) Math.ceil(length / MOST_LONG);
        return Vector.range(0, rows).flatMap(row -> {
            double top = row * MOST_LONG;
            double bottom = Math.min(length, top + MOST_LONG);
            double half = halfWidthAt(row == rows - 1 ? bottom : bottom + TAB);
            int columns = (int) Math.ceil(2 * half / MOST_WIDE);
            double width = 2 * half / columns;
            return Vector.range(0, columns)
                    .map(column ->
                            new Tile(row, rows, column, columns, column * width - half, top, width, bottom - top))
                    .map(this::piece);
        });
    }

    private double halfWidthAt(double down) {
        Vector<Point> corners = outline.corners().corners().toVector();
        double atTop =
                corners.filter(corner -> corner.y() == 0).map(Point::x).max().get();
        return atTop
                + (outline.box().east() - atTop)
                        * Math.min(1, down / outline.box().north());
    }

    private record Tile(int row, int rows, int column, int columns, double x, double y, double width, double length) {
        boolean joinsBelow() {
            return row < rows - 1;
        }

        boolean joinsBeside() {
            return column < columns - 1;
        }

        String label() {
            return (rows == 1 ? "" : " " + (row + 1)) + (columns == 1 ? "" : Character.toString('a' + column));
        }
    }

    private Piece piece(Tile tile) {
        double width = tile.width + (tile.joinsBeside() ? TAB : 0) + 2 * RIM;
        double length = tile.length + (tile.joinsBelow() ? TAB : 0) + 2 * RIM;
        String clip = id + "-" + tile.row + "-" + tile.column;
        Html points = Html.of("%s", outline.corners().corners().map(at -> Html.of("%s,%s ", at.x(), at.y())));
        double withCaption = Math.max(width, widthOf(name + tile.label()));
        return new Piece(
                withCaption,
                length,
                Html.of(
                        "<figure data-template=\"%s\" style=\"width:%sin\"><figcaption>%s%s</figcaption>"
                                + "<svg width=\"%sin\" height=\"%sin\" viewBox=\"%s %s %s %s\">"
                                + "<clipPath id=\"%s\"><polygon points=\"%s\"/></clipPath>"
                                + "<g clip-path=\"url(#%s)\">%s%s</g><polygon class=\"cut\" points=\"%s\"/></svg></figure>\n",
                        id,
                        withCaption,
                        name,
                        tile.label(),
                        width,
                        length,
                        tile.x - RIM,
                        tile.y - RIM,
                        width,
                        length,
                        clip,
                        points,
                        clip,
                        drawing,
                        joins(tile),
                        points));
    }

    /** A shaded tab lies past each edge that goes under another piece, and the edge that goes over it is cut. */
    private Html joins(Tile tile) {
        double right = tile.x + tile.width;
        double bottom = tile.y + tile.length;
        String glue = "glue under " + (tile.row + 2);
        String tab = "<rect class=\"tab\" x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"/>";
        String edge = "<path class=\"cut\" d=\"M%s %s %s %s\"/>";
        return Html.of(
                "%s%s%s%s",
                tile.joinsBeside() ? Html.of(tab, right, tile.y - 1, TAB, tile.length + 2) : Html.NONE,
                tile.joinsBelow()
                        ? Html.of(
                                tab + "<text x=\"%s\" y=\"%s\">%s</text>",
                                tile.x - 1,
                                bottom,
                                tile.width + 2,
                                TAB,
                                tile.x + tile.width / 2,
                                bottom + 0.16,
                                widthOf(glue) <= 2 * halfWidthAt(bottom) ? glue : "")
                        : Html.NONE,
                tile.column > 0 ? Html.of(edge, tile.x, tile.y - 1, tile.x, bottom + 1) : Html.NONE,
                tile.row > 0 ? Html.of(edge, tile.x - 1, tile.y, right + 1, tile.y) : Html.NONE);
    }

    /** Pieces in rows and rows on pages, each in the first that has room. */
    static Vector<Page> pages(Vector<Template> templates) {
        Vector<Piece> pieces = templates.flatMap(Template::pieces).sortBy(piece -> -piece.length);
        Vector<Piece> rows = packed(pieces, Piece::width, 7.48, 0.1)
                .map(row ->
                        new Piece(0, row.head().length, Html.of("<div class=\"row\">%s</div>", row.map(Piece::html))));
        return packed(rows, Piece::length, MOST_LONG + TAB + 3 * RIM, 0.3)
                .map(page -> new Page(
                        "templates",
                        "Templates",
                        "Print at 100%, and check a bar below. Cut on the solid line; each piece covers the shaded tab of the one before.",
                        Html.of("%s", page.map(Piece::html))));
    }

    private static Vector<Vector<Piece>> packed(
            Vector<Piece> pieces, ToDoubleFunction<Piece> size, double room, double gap) {
        Vector<Vector<Piece>> bins = Vector.empty();
        for (Piece piece : pieces) {
            int fits = bins.indexWhere(bin ->
                    bin.foldLeft(size.applyAsDouble(piece), (sum, other) -> sum + gap + size.applyAsDouble(other))
                            <= room);
            bins = fits < 0 ? bins.append(Vector.of(piece)) : bins.update(fits, bin -> bin.append(piece));
        }
        return bins;
    }
}
