package io.github.broadside.boats;

import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.core.table.Numbers;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.text.Phrases;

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

    static Path track(Hull from, Course course) {
        return new Path(
                course.legs().scanLeft(from, (hull, leg) -> leg.move(hull)).map(Hull::centre));
    }
}
