package io.github.broadside.core.story;

import io.github.broadside.core.Event;
import io.github.broadside.core.Highlight;
import io.github.broadside.core.Result;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The end of a story: who won, why, and the turning points. */
public final class Ending {
    private static final int FEWEST_POINTS = 3;
    private static final int MOST_POINTS = 8;

    private record Point(String heading, Event event, Highlight highlight) {}

    private Ending() {}

    /** Who won and why, in a sentence. */
    public static String verdict(Result result, Seq<String> seats) {
        String who = result.inWords(seats::get);
        return Character.toUpperCase(who.charAt(0)) + who.substring(1) + " ("
                + result.reason().replace('-', ' ') + ").";
    }

    /** The last decisive moments, each after the heading of its turn. If they are few, the first and last notable ones join them. */
    public static Vector<String> turningPoints(Seq<Event> events, Map<String, String> cast) {
        Vector<Point> points = Vector.empty();
        String heading = "";
        for (Event event : events) {
            heading = event.isHeading() ? event.sentence().replaceFirst("\\.$", "") + " \u2014 " : heading;
            for (Highlight highlight : event.highlight()) {
                points = points.append(new Point(heading, event, highlight));
            }
        }
        Vector<Point> decisive =
                points.filter(point -> point.highlight.decisive()).takeRight(MOST_POINTS);
        Vector<Point> notable = points.reject(point -> point.highlight.decisive());
        Vector<Point> chosen = decisive.size() < FEWEST_POINTS
                ? decisive.appendAll(notable.take(1)).appendAll(notable.takeRight(FEWEST_POINTS - decisive.size()))
                : decisive;
        return points.filter(chosen::contains)
                .map(point -> point.heading + new Cast().named(point.event.sentence(), cast));
    }
}
