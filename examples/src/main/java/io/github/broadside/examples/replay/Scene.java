package io.github.broadside.examples.replay;

import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.picture.Picture;
import io.github.broadside.core.picture.Scoreboard;
import io.github.broadside.core.table.Point;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * What one pair of eyes sees of a position.
 *
 * @param picture the table
 * @param scoreboard how the sides stand
 * @param cast what the pieces are called
 */
public record Scene(Picture picture, Scoreboard scoreboard, Map<String, String> cast) {
    /** What lies this many of a piece's widths from its centre, as a ball does, goes with it. */
    private static final double HELD_WITHIN = 0.7;

    /** The scene of a view. */
    public static <S> Scene of(Game<S, ?> game, S view) {
        return new Scene(game.picture(view), game.scoreboard(view), game.cast(view));
    }

    /** Whether a later scene lacks any of this one's pieces. */
    boolean losesPiecesBy(Scene later) {
        return !later.pieces().map(Mark.Piece::id).containsAll(pieces().map(Mark.Piece::id));
    }

    /** The pieces on the table. */
    public Seq<Mark.Piece> pieces() {
        return picture.marks().filter(Mark.Piece.class::isInstance).map(Mark.Piece.class::cast);
    }

    /** The table part of the way through a decision, for which there is no state: each arrow carries what lies at its tail. */
    Scene after(Seq<Event> events) {
        Seq<Mark> marks = picture.marks();
        for (Mark drawn : events.flatMap(Event::marks)) {
            if (drawn instanceof Mark.Line line && line.stroke() == Mark.Stroke.ARROW) {
                marks = carried(marks, line.path().points().head(), line.path().end());
            }
        }
        return new Scene(
                new Picture(
                        picture.width(),
                        picture.depth(),
                        picture.ground(),
                        picture.title(),
                        picture.caption(),
                        marks,
                        picture.key()),
                scoreboard,
                cast);
    }

    private static Seq<Mark> carried(Seq<Mark> marks, Point from, Point to) {
        double reach = marks.flatMap(mark -> mark instanceof Mark.Piece piece
                                && piece.body().centre().equals(from)
                        ? Option.some(piece.body().beam() * HELD_WITHIN)
                        : Option.<Double>none())
                .min()
                .getOrElse(-1.0);
        return marks.map(mark ->
                mark instanceof Mark.Piece piece && piece.body().centre().distanceTo(from) <= reach
                        ? piece.at(piece.body().centre().plus(to.x() - from.x(), to.y() - from.y()))
                        : mark);
    }
}
