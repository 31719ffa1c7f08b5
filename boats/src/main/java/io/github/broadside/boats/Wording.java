package io.github.broadside.boats;

import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.core.Event;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.text.Phrases;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;

/** The phrases that events and refusals share. */
final class Wording {
    private Wording() {}

    static String spilt(int figures, Cargo lost) {
        String swimmers = figures == 0 ? "" : " That puts " + Phrases.count(figures, "hand") + " in the drink.";
        return lost.isEmpty() ? swimmers : swimmers + " The sea takes " + lost + ".";
    }

    static String course(Course course) {
        return Phrases.list(course.legs().map(Wording::leg));
    }

    private static String leg(Course.Leg leg) {
        if (leg instanceof Course.Run run) {
            return (run.inches() < 0 ? "backs water " : "pulls ") + Phrases.inches(Math.abs(run.inches()));
        }
        double degrees = ((Course.Turn) leg).degrees();
        return "turns " + Numbers.rounded(Math.abs(degrees)) + "° to " + (degrees < 0 ? "starboard" : "port");
    }

    /** What made a move slower or faster than its rowers alone would have. */
    static String hindrance(Allowance allowance) {
        Seq<String> against = Vector.of(
                        allowance.forWind() < 0 ? "the wind" : "",
                        allowance.forCurrent() < 0 ? "the current" : "",
                        allowance.relaunched() ? "the relaunch" : "",
                        allowance.towing() ? "her tow" : "")
                .reject(String::isEmpty);
        return (allowance.forCurrent() > 0 ? ", helped by the current" : "")
                + (against.isEmpty() ? "" : ", slowed by " + Phrases.list(against));
    }

    /** The pieces of a run and of one more event, if all are of one kind and they are more than one. */
    static <E extends Event> Option<String> joined(Seq<Event> run, E last, Class<E> kind, Function<E, String> piece) {
        return Option.when(
                        run.forAll(kind::isInstance),
                        () -> run.map(kind::cast).append(last).map(piece).distinct())
                .filter(pieces -> pieces.size() > 1)
                .map(Phrases::list);
    }
}
