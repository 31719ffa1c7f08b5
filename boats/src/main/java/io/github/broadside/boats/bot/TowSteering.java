package io.github.broadside.boats.bot;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.forms.Places;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.rules.towing.TowingTheShip;
import io.github.broadside.boats.seamanship.Ship;
import io.github.broadside.boats.seamanship.Towing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.Dice;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Picks the pull that leaves the ship with the shortest way to the line. */
record TowSteering(BoatsPosition race, Array<Craft> tugs, Dice dice) {
    private static final double[] SWINGS = {0, 4, -4, 10, -10, 18, -18, 25, -25};
    private static final double[] STRETCHES = {1, 0.6, 0.3, 0};

    @Nullable
    BoatsAction choose() {
        Side side = race.side();
        Hull ship = side.hull();
        double width = ship.beam() / 2 + tugs.head().hull().beam() + Ship.ALONGSIDE;
        Point head = side.lines().of(ship);
        IntPredicate inTheTow = id -> id == race.seat() || tugs.exists(tug -> tug.id() == id);
        Point finish = race.table().clamp(Point.at(race.line() + 1, head.y()), width);
        Wayfinding way = Wayfinding.of(race, Shape.circle(head, width), finish, inTheTow);
        Angle present = side.lines().outward(ship);
        Angle toMark =
                Angle.degrees(Math.rint(head.directionTo(way.nextMark(head)).degrees()));

        BoatsAction best = null;
        double least = way.distanceFrom(head);
        List<BoatsAction> legal = List.empty();
        for (int i = -1; i < SWINGS.length; i++) {
            Angle heading = i < 0 ? toMark : present.turned(SWINGS[i]);
            double reach = new TowingTheShip(race, List.empty()).reach(heading).getOrElse(0.0);
            for (double stretch : STRETCHES) {
                double inches = Places.trimmed(reach * stretch);
                BoatsAction tow = new BoatsAction.Tow(List.of(new BoatsAction.Pull(heading, inches)));
                Point end = side.lines()
                        .of(Towing.swung(ship, side.lines(), heading))
                        .moved(heading, inches);
                double left = end.x() >= race.line() ? 0 : way.distanceFrom(end);
                if ((left < least || best == null) && BoatsReferee.allows(race, tow)) {
                    legal = legal.prepend(tow);
                    best = left < least ? tow : best;
                    least = Math.min(least, left);
                }
            }
        }
        return best != null || legal.isEmpty() ? best : legal.get(dice.below(legal.size()));
    }
}
