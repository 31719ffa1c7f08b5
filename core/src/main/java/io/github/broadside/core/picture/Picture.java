package io.github.broadside.core.picture;

import io.github.broadside.core.table.Table;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.IntFunction;

/**
 * A position as something to draw. Start from {@link #of(Table, Ink)} and add to it:
 * {@code Picture.of(table, Ink.SEA).titled("Duel").with(marks).keyed(Ink.SEAT_0, "Navy").svg()}.
 */
public record Picture(
        double width, double depth, Ink ground, String title, String caption, Seq<Mark> marks, Seq<Badge> key) {
    /** A bare table. */
    public static Picture of(Table table, Ink ground) {
        return new Picture(table.width(), table.depth(), ground, "", "", Vector.empty(), Vector.empty());
    }

    /** A bare table of a width and depth in the game's own unit. */
    public static Picture of(double width, double depth, Ink ground) {
        return of(new Table(width, depth), ground);
    }

    /** This picture with a heading. */
    public Picture titled(String newTitle) {
        return new Picture(width, depth, ground, newTitle, caption, marks, key);
    }

    /** This picture with a line about the state of play. */
    public Picture captioned(String newCaption) {
        return new Picture(width, depth, ground, title, newCaption, marks, key);
    }

    /** This picture with one more mark on top. A piece's badges join the key. */
    public Picture with(Mark mark) {
        return with(Vector.of(mark));
    }

    /** This picture with more marks on top, in order. The pieces' badges join the key. */
    public Picture with(Iterable<? extends Mark> more) {
        Vector<Mark> added = Vector.ofAll(more);
        Picture picture = new Picture(width, depth, ground, title, caption, marks.appendAll(added), key);
        for (Mark mark : added) {
            if (mark instanceof Mark.Piece piece) {
                picture = piece.badges().foldLeft(picture, Picture::keyed);
            }
        }
        return picture;
    }

    /** This picture with an ink explained in its key. */
    public Picture keyed(Ink ink, String meaning) {
        return keyed(Badge.of("", ink, meaning));
    }

    /** This picture with each seat's colour explained in its key. */
    public Picture keyedBySeat(int seats, IntFunction<String> meaning) {
        return Vector.range(0, seats)
                .foldLeft(this, (picture, seat) -> picture.keyed(Ink.seat(seat), meaning.apply(seat)));
    }

    /** This picture with a badge explained in its key, once. */
    public Picture keyed(Badge badge) {
        return key.contains(badge) ? this : new Picture(width, depth, ground, title, caption, marks, key.append(badge));
    }

    /** A self-contained SVG document. */
    public String svg() {
        Svg svg = Svg.of(this);
        return svg.frame(Svg.defs() + marks.map(svg::mark).mkString("\n"));
    }
}
