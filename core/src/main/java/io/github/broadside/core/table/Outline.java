package io.github.broadside.core.table;

import io.github.broadside.core.json.AsText;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The corners of a polygon, in order round it, written "0,0 4,0 4,3". It may be concave, but not cross itself. */
@AsText
public final class Outline {
    private static final int MOST_CORNERS = 1_000;
    private static final Pattern COMMA = Pattern.compile(" ?, ?");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z};()\\[\\]]+");

    // The first corner is repeated at the end, so that edge i always runs from i to i + 1.
    private final double[] xs;
    private final double[] ys;
    private final Box box;
    private final Point centre;
    private final double reach;
    private final double innerReach;

    private Outline(Array<Point> corners) {
        if (corners.size() < 3 || corners.size() > MOST_CORNERS) {
            throw new IllegalArgumentException(
                    "A polygon has 3 to " + MOST_CORNERS + " corners, not " + corners.size());
        }
        xs = new double[corners.size() + 1];
        ys = new double[xs.length];
        Box bounds = Box.around(corners.head(), 0, 0);
        for (int i = 0; i < xs.length; i++) {
            Point corner = corners.get(i % corners.size());
            xs[i] = corner.x();
            ys[i] = corner.y();
            bounds = bounds.including(corner);
        }
        box = bounds;
        centre = Point.at((box.west() + box.east()) / 2, (box.south() + box.north()) / 2);
        double farthest = 0;
        for (Point corner : corners) {
            farthest = Math.max(farthest, centre.distanceTo(corner));
        }
        reach = farthest;
        double nearest = Segments.NEVER;
        for (int i = 0; i < corners.size(); i++) {
            nearest = Math.min(nearest, Segments.toPoint(centre.x(), centre.y(), xs[i], ys[i], xs[i + 1], ys[i + 1]));
        }
        innerReach = encloses(centre.x(), centre.y()) ? Math.sqrt(nearest) : 0;
    }

    /** The outline through these corners, in either direction. Repeating the first at the end changes nothing. */
    public static Outline of(Iterable<Point> corners) {
        Array<Point> given = Array.ofAll(corners);
        boolean closed = given.size() > 1 && given.head().equals(given.last());
        Outline outline = new Outline(closed ? given.init() : given);
        outline.requireSimple();
        return outline;
    }

    /** Reads corners written "0,0 4,0 4,3" or "(0, 0) (4, 0) (4, 3)". */
    public static Outline parse(String text) {
        String spaced =
                SEPARATORS.matcher(text.replaceAll("([)\\]])\\s*,", "$1")).replaceAll(" ");
        String pairs = COMMA.matcher(spaced).replaceAll(",").strip();
        return of(Array.of(pairs.split(" ", -1)).map(Outline::corner));
    }

    private static Point corner(String pair) {
        String[] parts = pair.split(",", -1);
        if (parts.length != 2) {
            throw new IllegalArgumentException("'" + pair + "' is not a corner: write x,y pairs, as in 0,0 4,0 4,3");
        }
        return Point.at(Numbers.parse(parts[0]), Numbers.parse(parts[1]));
    }

    private void requireSimple() {
        double twiceArea = 0;
        for (int i = 0; i < size(); i++) {
            twiceArea += Segments.cross(xs[i] - xs[0], ys[i] - ys[0], xs[i + 1] - xs[0], ys[i + 1] - ys[0]);
            int lastApart = i == 0 ? size() - 2 : size() - 1;
            for (int j = i + 2; j <= lastApart; j++) {
                if (Segments.between(xs[i], ys[i], xs[i + 1], ys[i + 1], xs[j], ys[j], xs[j + 1], ys[j + 1]) == 0) {
                    throw new IllegalArgumentException("A polygon cannot cross itself, but the edges from "
                            + corners().get(i) + " and " + corners().get(j) + " meet");
                }
            }
        }
        if (twiceArea == 0) {
            throw new IllegalArgumentException("A polygon needs some area, but its corners are in one line: " + this);
        }
    }

    /** The corners, in order. */
    public Seq<Point> corners() {
        return Array.tabulate(size(), i -> Point.at(xs[i], ys[i]));
    }

    int size() {
        return xs.length - 1;
    }

    double x(int corner) {
        return xs[corner];
    }

    double y(int corner) {
        return ys[corner];
    }

    Box box() {
        return box;
    }

    Point centre() {
        return centre;
    }

    double reach() {
        return reach;
    }

    double innerReach() {
        return innerReach;
    }

    /** Whether a ray east from the point crosses an odd number of edges. */
    boolean encloses(double x, double y) {
        boolean inside = false;
        for (int i = 0; i < size(); i++) {
            boolean spans = (ys[i] > y) != (ys[i + 1] > y);
            if (spans && x < xs[i] + (y - ys[i]) / (ys[i + 1] - ys[i]) * (xs[i + 1] - xs[i])) {
                inside = !inside;
            }
        }
        return inside;
    }

    /** Whether the point is inside, and not merely on an edge. */
    boolean enclosesDeeply(double x, double y) {
        if (!encloses(x, y)) {
            return false;
        }
        for (int i = 0; i < size(); i++) {
            if (Segments.toPoint(x, y, xs[i], ys[i], xs[i + 1], ys[i + 1]) <= Tolerance.EPSILON * Tolerance.EPSILON) {
                return false;
            }
        }
        return true;
    }

    /** Whether AB passes through the inside. Edges cut it into stretches, each wholly inside or wholly outside. */
    boolean isCrossedBy(double ax, double ay, double bx, double by) {
        if (box.isApartFrom(ax, ay, bx, by, 0)) {
            return false;
        }
        double from = 0;
        while (from < 1) {
            double to = nextCut(from, ax, ay, bx - ax, by - ay);
            double middle = (from + to) / 2;
            if (enclosesDeeply(ax + (bx - ax) * middle, ay + (by - ay) * middle)) {
                return true;
            }
            from = to;
        }
        return false;
    }

    private double nextCut(double after, double ax, double ay, double dx, double dy) {
        double next = 1;
        for (int i = 0; i < size(); i++) {
            double sideOfStart = Segments.cross(dx, dy, xs[i] - ax, ys[i] - ay);
            double sideOfEnd = Segments.cross(dx, dy, xs[i + 1] - ax, ys[i + 1] - ay);
            if (sideOfStart * sideOfEnd <= 0 && sideOfStart != sideOfEnd) {
                double cut = Segments.cross(xs[i] - ax, ys[i] - ay, xs[i + 1] - xs[i], ys[i + 1] - ys[i])
                        / (sideOfEnd - sideOfStart);
                next = cut > after ? Math.min(next, cut) : next;
            }
        }
        return next;
    }

    /** Whether the insides share any ground. */
    boolean overlaps(Outline other) {
        return entersInto(other) || other.entersInto(this) || runsAlong(other);
    }

    private boolean entersInto(Outline other) {
        for (int i = 0; i < size(); i++) {
            if (other.isCrossedBy(xs[i], ys[i], xs[i + 1], ys[i + 1])) {
                return true;
            }
        }
        return false;
    }

    /** Two outlines of the same ground overlap though no edge of either enters the other. */
    private boolean runsAlong(Outline other) {
        for (int i = 0; i < size(); i++) {
            double x = (xs[i] + xs[i + 1]) / 2;
            double y = (ys[i] + ys[i + 1]) / 2;
            if (Bones.gap(new Shape.Polygon(other), x, y) > Tolerance.EPSILON) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outline outline && Arrays.equals(xs, outline.xs) && Arrays.equals(ys, outline.ys);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(xs) + Arrays.hashCode(ys);
    }

    /** The text that {@link #parse} reads back exactly. */
    @Override
    public String toString() {
        return corners()
                .map(corner -> Numbers.exact(corner.x()) + "," + Numbers.exact(corner.y()))
                .mkString(" ");
    }
}
