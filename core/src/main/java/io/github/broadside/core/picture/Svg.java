package io.github.broadside.core.picture;

import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/**
 * Draws a picture in parts, for a page that shows many positions and stores each distinct mark once. A mark's text
 * depends only on the mark and the size of the table. {@link Picture#svg()} is the frame round the defs and every mark.
 */
public final class Svg {
    private static final double MOST_WIDTH = 1200;
    private static final double MOST_HEIGHT = 900;
    private static final String DEFS = readDefs();

    private final Picture picture;
    private final double scale;

    private Svg(Picture picture) {
        this.picture = picture;
        this.scale = Math.min(MOST_WIDTH / picture.width(), MOST_HEIGHT / picture.depth());
    }

    /** The renderer for a picture, and for any other mark on a table of its size. */
    public static Svg of(Picture picture) {
        return new Svg(picture);
    }

    /** How many units of the drawing make one of the table. The drawing's y runs down from the table's north edge. */
    public double scale() {
        return scale;
    }

    /** The textures, drawings and styles that marks refer to, wanted once in a page. Their ids start with "bs-". */
    public static String defs() {
        return DEFS;
    }

    /**
     * The whole {@code svg} element: title, caption, bare table and key. The given markup goes on the table, in a group
     * of class {@code bs-marks}; the caption's class is {@code bs-caption}.
     */
    public String frame(String markup) {
        return new Frame(picture, picture.width() * scale, picture.depth() * scale).around(markup);
    }

    /** As {@link #frame}, but the table alone: for a page that lays out the title, caption and key itself. */
    public String table(String markup) {
        return new Frame(picture, picture.width() * scale, picture.depth() * scale).tableAlone(markup);
    }

    /** A small {@code svg} element with the colour and symbol of one line of a key. */
    public static String swatch(Badge entry) {
        return Frame.swatchAlone(entry);
    }

    /** The markup of one mark. A piece is a group whose {@code data-piece} is its id. */
    public String mark(Mark mark) {
        if (mark instanceof Mark.Piece piece) {
            Point centre = piece.body().centre();
            return new PieceDrawing(piece, scale).at(x(centre), y(centre), picture.depth() * scale);
        }
        if (mark instanceof Mark.Area area) {
            return area(area);
        }
        if (mark instanceof Mark.Line line) {
            return line(line);
        }
        if (mark instanceof Mark.Label label) {
            return Tag.writing(x(label.at()), y(label.at()), 14, label.ink(), label.text());
        }
        return mark instanceof Mark.Burst burst ? burst(burst) : grid((Mark.Grid) mark);
    }

    private String area(Mark.Area area) {
        Ink ink = area.ink();
        String outline = outline(area.shape());
        StringBuilder layers = new StringBuilder(Tag.tooltip(area.name()));
        if (Palette.castsShadow(ink)) {
            layers.append(path(outline)
                    .set("class", "bs-shadow")
                    .set("transform", "translate(3 4)")
                    .empty());
        }

        if (ink == Ink.ISLAND) {
            layers.append(surf(outline));
        }
        Tag ground = path(outline).set("fill", Palette.fill(ink == Ink.ISLAND ? Ink.SAND : ink));
        if (!Palette.isTerrain(ink)) {
            ground.set("fill-opacity", 0.3);
        }
        layers.append(ground.stroke(Palette.colour(ink), 1.5).empty());
        if (ink == Ink.ISLAND) {
            layers.append(greenery(area.shape()));
        }
        return Tag.of("g").holding(layers);
    }

    /** An inner {@code svg} element cuts off the surf of a shore that runs along the table's edge. */
    private String surf(String outline) {
        String waves = path(outline)
                        .set("class", "bs-surf")
                        .set("stroke-width", 34)
                        .empty()
                + path(outline).set("class", "bs-surf").set("stroke-width", 16).empty();
        return Tag.of("svg")
                .set("width", picture.width() * scale)
                .set("height", picture.depth() * scale)
                .holding(waves);
    }

    /** A rim of sand is painted over the inner half of the shore, so that the island is no larger than its shape. */
    private String greenery(Shape island) {
        String outline = outline(island);
        String clip = "bs-shore" + Integer.toHexString(outline.hashCode());
        return Tag.of("clipPath").set("id", clip).holding(path(outline).empty())
                + path(outline)
                        .set("fill", Palette.fill(Ink.ISLAND))
                        .stroke(Palette.fill(Ink.SAND), Math.min(26, island.reach() * scale / 2))
                        .set("clip-path", "url(#" + clip + ")")
                        .empty();
    }

    private String outline(Shape shape) {
        if (shape instanceof Shape.Polygon polygon) {
            return through(polygon.corners().corners()) + "Z";
        }
        if (shape instanceof Shape.Hull hull) {
            double radius = hull.beam() / 2;
            Point fore = hull.bow().moved(hull.heading(), -radius);
            Point aft = hull.stern().moved(hull.heading(), radius);
            Point port = Point.at(0, 0).moved(hull.heading().turned(90), radius);
            return "M" + place(fore.plus(port.x(), port.y())) + halfCircle(radius, fore.plus(-port.x(), -port.y()))
                    + "L" + place(aft.plus(-port.x(), -port.y())) + halfCircle(radius, aft.plus(port.x(), port.y()))
                    + "Z";
        }
        double radius = shape.reach();
        Point west = shape.centre().plus(-radius, 0);
        return "M" + place(west) + halfCircle(radius, shape.centre().plus(radius, 0)) + halfCircle(radius, west) + "Z";
    }

    private String halfCircle(double radius, Point to) {
        return "A" + Tag.pair(radius * scale, radius * scale) + " 0 0 1 " + place(to);
    }

    private String line(Mark.Line line) {
        Seq<Point> points = line.path().points();
        String style = switch (line.stroke()) {
            case SOLID, ARROW -> "bs-line";
            case DASHED -> "bs-line bs-dashed";
            case SHOT -> "bs-line bs-fire";
        };
        String drawn = path(through(points)).set("class", style).empty();
        if (line.stroke() == Mark.Stroke.ARROW && line.path().length() > 0) {
            Point end = line.path().end();
            Point before = points.findLast(point -> !point.equals(end)).get();
            drawn = path(through(points)).set("class", "bs-under").empty() + drawn + stamp("head", end, before, end);
        } else if (line.stroke() == Mark.Stroke.SHOT) {
            drawn += stamp("muzzle", points.head(), points.head(), points.last());
        }
        return Tag.of("g").set("color", Palette.colour(line.ink())).holding(drawn);
    }

    private String stamp(String drawing, Point at, Point from, Point to) {
        String turn = Tag.number(-from.directionTo(to).degrees());
        return Tag.use(drawing)
                .set("transform", "translate(" + place(at) + ")rotate(" + turn + ")")
                .empty();
    }

    private String burst(Mark.Burst burst) {
        double x = x(burst.at());
        double y = y(burst.at());
        String flash =
                Tag.use(burst.ink() == Ink.SMOKE ? "puff" : "burst").at(x, y).empty();
        String words =
                burst.text().isEmpty() ? "" : Tag.writing(x, y < 34 ? y + 25 : y - 25, 14, Ink.CHALK, burst.text());
        return Tag.of("g").set("color", Palette.colour(burst.ink())).holding(flash + words);
    }

    private String grid(Mark.Grid grid) {
        StringBuilder lines = new StringBuilder();
        for (int column = 0; column <= grid.columns(); column++) {
            lines.append('M').append(place(grid.corner().plus(column * grid.cell(), 0)));
            lines.append('v').append(Tag.number(-grid.rows() * grid.cell() * scale));
        }
        for (int row = 0; row <= grid.rows(); row++) {
            lines.append('M').append(place(grid.corner().plus(0, row * grid.cell())));
            lines.append('h').append(Tag.number(grid.columns() * grid.cell() * scale));
        }
        return path(lines.toString()).set("class", "bs-grid").empty();
    }

    private static Tag path(String data) {
        return Tag.of("path").set("d", data);
    }

    private String through(Seq<Point> points) {
        return points.map(this::place).mkString("M", "L", "");
    }

    private String place(Point point) {
        return Tag.pair(x(point), y(point));
    }

    private double x(Point point) {
        return point.x() * scale;
    }

    private double y(Point point) {
        return (picture.depth() - point.y()) * scale;
    }

    private static String readDefs() {
        try (InputStream in = Objects.requireNonNull(Svg.class.getResourceAsStream("defs.svg"), "defs.svg")) {
            String file = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            String defs = file.substring(file.indexOf("<defs>"), file.indexOf("</svg>"));
            return defs.replaceAll("<!--.*?-->", "").replaceAll("\\s*\\R\\s*", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
