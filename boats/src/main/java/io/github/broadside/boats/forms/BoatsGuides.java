package io.github.broadside.boats.forms;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.rules.gunnery.Firing;
import io.github.broadside.boats.rules.towing.TowingTheShip;
import io.github.broadside.boats.seamanship.Allowance;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Gunnery;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.form.Filled;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Mark;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What is drawn while an order is being given: where a vessel would be, how much further it could go, and where it would fire. */
final class BoatsGuides {
    /** A boat's reach is drawn through points so many degrees apart. */
    private static final int BEARING_STEP = 15;

    private BoatsGuides() {}

    static Seq<Mark> rowing(BoatsState state, Filled in) {
        BoatsPosition race = BoatsPosition.of(state);
        Course course = Legs.course(in);
        return in.all(Slots.BOAT, Slots.FLOTILLA)
                .flatMap(name -> Option.of(race.ownBoat(name)))
                .filter(Craft::isUpright)
                .flatMap(craft -> course(craft.hull(), course)
                        .append(reach(race, craft, course))
                        .appendAll(linesOfFire(race, craft, course.end(craft.hull()))));
    }

    static Seq<Mark> sailing(BoatsState state, Filled in) {
        return course(BoatsPosition.of(state).side().hull(), Legs.course(in));
    }

    static Seq<Mark> fire(BoatsState state, Filled in) {
        return Slots.boat(state, in)
                .filter(Craft::isUpright)
                .toVector()
                .flatMap(craft -> linesOfFire(BoatsPosition.of(state), craft, craft.hull()));
    }

    /** A heading with no distance yet shows the swing. */
    static Seq<Mark> tow(BoatsState state, Filled in) {
        BoatsPosition race = BoatsPosition.of(state);
        Seq<BoatsAction.Pull> said = Legs.pulls(in);
        Seq<BoatsAction.Pull> pulls = said.appendAll(
                in.all(Slots.HEADING).drop(said.size()).map(heading -> new BoatsAction.Pull(heading, 0)));
        BoatsPosition towed = new TowingTheShip(race, pulls).moved();
        return towed.onTheLines(race.seat())
                .map(Craft::hull)
                .prepend(towed.side().hull())
                .map(BoatsGuides::ghost);
    }

    static Seq<Mark> berth(BoatsState state, Filled in) {
        Angle heading = in.find(Slots.HEADING)
                .getOrElse(BoatsPosition.of(state).side().hull().heading());
        return Slots.boat(state, in)
                .flatMap(craft ->
                        in.find(Slots.BERTH).map(at -> ghost(craft.boat().hull(at, heading))))
                .toVector();
    }

    static Seq<Mark> walk(BoatsState state, Filled in) {
        return in.find(Slots.FIGURE)
                .flatMap(name -> Option.of(BoatsPosition.of(state).ownFigure(name)))
                .toVector()
                .flatMap(figure -> arrow(new Path(in.all(Slots.STEP).prepend(figure.at()))));
    }

    private static Seq<Mark> course(Hull start, Course course) {
        return arrow(course.track(start)).append(ghost(course.end(start)));
    }

    private static Seq<Mark> arrow(Path path) {
        return path.length() == 0 ? Vector.empty() : Vector.of(Mark.arrow(path, Ink.CHALK));
    }

    private static Mark ghost(Hull hull) {
        return Mark.area(hull, Ink.CHALK);
    }

    /** Where one more turn and run could bring the boat's centre, in open water. */
    private static Mark reach(BoatsPosition race, Craft craft, Course soFar) {
        Seq<Point> edge = Vector.rangeClosedBy(-180, 180, BEARING_STEP).map(degrees -> {
            Course turned = soFar.port(degrees);
            double ma = race.maLeft(craft, turned, turned.then(new Course.Run(1)));
            return turned.end(craft.hull())
                    .ahead(Math.max(0, ma) * Allowance.INCHES_PER_MA)
                    .centre();
        });
        return new Mark.Line(new Path(edge), Ink.GOLD, Mark.Stroke.DASHED);
    }

    private static Seq<Mark> linesOfFire(BoatsPosition race, Craft craft, Hull from) {
        return craft.guns()
                .filter(gun ->
                        !gun.firedThisTurn() && Gunnery.check(craft.boat()).isEmpty())
                .map(Craft.Gun::end)
                .distinct()
                .map(end -> new Mark.Line(Firing.lineOfFire(race, craft, from, end), Ink.SHOT, Mark.Stroke.DASHED));
    }
}
