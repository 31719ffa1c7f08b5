package io.github.broadside.core.picture;

import io.github.broadside.dice.Interval;
import io.vavr.collection.Vector;
import java.util.Locale;

/** A bar chart of scores from 0 to 1 with their intervals, in groups. The bars of a group take the seats' colours in turn. */
public final class Chart {
    private static final int WIDTH = 760;
    private static final int LEFT = 190;
    private static final int SCALE = 400;
    private static final int TOP = 64;
    private static final int ROW = 22;
    private static final int BAR = 14;
    private static final int MARGIN = 16;
    private static final int QUARTERS = 4;
    private static final int LONGEST_NAME = 22;

    private record Bar(String name, double score, Interval interval) {}

    private record Group(String heading, Vector<Bar> bars) {}

    private final String title;
    private final Vector<Group> groups;

    private Chart(String title, Vector<Group> groups) {
        this.title = title;
        this.groups = groups;
    }

    /** A chart with nothing on it. */
    public static Chart titled(String title) {
        return new Chart(title, Vector.empty());
    }

    /** This chart with a new group begun. */
    public Chart group(String heading) {
        return new Chart(title, groups.append(new Group(heading, Vector.empty())));
    }

    /** This chart with one more bar in its last group. */
    public Chart bar(String name, double score, Interval interval) {
        Vector<Group> all = groups.isEmpty() ? group("").groups : groups;
        var longer = new Group(all.last().heading, all.last().bars.append(new Bar(name, score, interval)));
        return new Chart(title, all.update(all.size() - 1, longer));
    }

    /** A self-contained SVG document. */
    public String svg() {
        int bottom =
                TOP + ROW * groups.map(group -> group.bars.size() + 1).sum().intValue();
        var drawn = new StringBuilder(Tag.tooltip(title));
        drawn.append(Tag.rect(0, 0, WIDTH, bottom + MARGIN)
                .set("fill", Palette.LIGHT)
                .empty());
        drawn.append(text(MARGIN, 22, "start").set("font-size", 17).holding(Tag.escape(title)));
        for (int quarter = 0; quarter <= QUARTERS; quarter++) {
            drawn.append(gridLine((double) quarter / QUARTERS, bottom, 2 * quarter == QUARTERS));
        }
        double y = TOP + ROW / 2.0;
        for (Group group : groups) {
            drawn.append(text(MARGIN, y, "start").set("font-weight", "bold").holding(Tag.escape(group.heading)));
            for (int seat = 0; seat < group.bars.size(); seat++) {
                drawn.append(draw(group.bars.get(seat), Ink.seat(seat), y + ROW * (seat + 1)));
            }
            y += ROW * (group.bars.size() + 1);
        }
        return Tag.of("svg")
                        .set("xmlns", "http://www.w3.org/2000/svg")
                        .set("role", "img")
                        .set("width", WIDTH)
                        .set("height", bottom + MARGIN)
                        .set("viewBox", "0 0 " + WIDTH + " " + (bottom + MARGIN))
                        .set("font-family", "sans-serif")
                        .set("font-size", 13)
                        .set("fill", Palette.DARK)
                        .holding(drawn)
                + "\n";
    }

    private static String gridLine(double score, int bottom, boolean even) {
        String line = "M" + Tag.pair(x(score), TOP) + "V" + bottom;
        return Tag.of("path")
                        .set("d", line)
                        .stroke(Palette.DARK, even ? 0.8 : 0.2)
                        .empty()
                + text(x(score), TOP - 12, "middle").holding(String.format(Locale.ROOT, "%.2f", score));
    }

    private static String draw(Bar bar, Ink ink, double y) {
        String low = Tag.number(x(bar.interval.low()));
        String high = Tag.number(x(bar.interval.high()));
        String whiskers = "M%s %sv8m0 -4H%sm0 -4v8".formatted(low, Tag.number(y - 4), high);
        String figures = String.format(Locale.ROOT, "%.3f (%s)", bar.score, bar.interval);
        return "\n" + text(LEFT - 8, y, "end").holding(Tag.escape(shortened(bar.name)))
                + Tag.rect(LEFT, y - BAR / 2.0, SCALE * bar.score, BAR)
                        .set("fill", Palette.colour(ink))
                        .holding(Tag.tooltip(bar.name))
                + Tag.of("path")
                        .set("d", whiskers)
                        .set("fill", "none")
                        .stroke(Palette.DARK, 1.5)
                        .empty()
                + text(x(1) + 10, y, "start").holding(figures);
    }

    private static String shortened(String name) {
        boolean fits = name.codePointCount(0, name.length()) <= LONGEST_NAME;
        return fits ? name : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "\u2026";
    }

    /** Text whose middle is at this height. */
    private static Tag text(double x, double y, String anchor) {
        return Tag.of("text").at(x, y + 4.5).set("text-anchor", anchor);
    }

    private static double x(double score) {
        return LEFT + SCALE * score;
    }
}
