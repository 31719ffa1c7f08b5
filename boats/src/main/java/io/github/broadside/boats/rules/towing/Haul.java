package io.github.broadside.boats.rules.towing;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Seq;

/**
 * What a tow costs one tug. It pays for its own turns, and for the ship's swings and runs as headway.
 *
 * @param paid the turns and the distances
 * @param travelled the same distances in the directions that they are gone, which is what meets wind and current
 */
record Haul(BoatsPosition race, Craft tug, Course paid, Course travelled) {
    static Haul of(BoatsPosition race, Craft tug, Seq<BoatsAction.Pull> pulls) {
        Side side = race.side();
        Seq<Hull> boats = race.onTheLines(race.seat()).map(Craft::hull);
        Course paid = Course.START;
        Course travelled = Course.START;
        Angle heading = tug.heading();
        Angle lying = side.lines().outward(side.hull());
        for (BoatsAction.Pull pull : pulls) {
            double degrees = lying.turnTo(pull.heading());
            double inches = Towing.swing(side.hull(), side.lines(), boats, degrees);
            var swing = new Course.Run(Tolerance.atMost(inches, 0) ? 0 : inches);
            var run = new Course.Run(pull.inches());
            Angle across = lying.turned(degrees / 2 + Math.copySign(90, degrees));
            paid = paid.port(heading.turnTo(pull.heading())).then(swing).then(run);
            travelled = travelled
                    .port(heading.turnTo(across))
                    .then(swing)
                    .port(across.turnTo(pull.heading()))
                    .then(run);
            heading = pull.heading();
            lying = heading;
        }
        return new Haul(race, tug, paid, travelled);
    }

    Allowance allowance() {
        return allowance(tug.freeHands());
    }

    int cost() {
        return race.rowing(tug).cost(paid);
    }

    /** The inches of headway that it could go on for; below 0 if it could not pay for that. */
    double inchesLeft() {
        return race.maLeft(tug, paid, travelled.then(new Course.Run(1))) * Allowance.INCHES_PER_MA;
    }

    /** The fewest who can pay for it, and never fewer than four. */
    int rowers() {
        int rowers = Towing.ROWERS;
        while (rowers < tug.freeHands() && allowance(rowers).ma() < cost()) {
            rowers++;
        }
        return rowers;
    }

    private Allowance allowance(int rowers) {
        return race.rowing(tug).rowers(rowers).allowance(tug.heading(), travelled);
    }
}
