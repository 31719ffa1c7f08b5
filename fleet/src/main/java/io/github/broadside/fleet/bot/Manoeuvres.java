package io.github.broadside.fleet.bot;

import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.Dice;
import io.github.broadside.fleet.FleetAction;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.forms.Course;
import io.github.broadside.fleet.forms.Plotter;
import io.github.broadside.fleet.forms.SailingMenu;
import io.github.broadside.fleet.rules.sailing.Sailing;
import io.github.broadside.fleet.state.Allowance;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.SeaRoom;
import io.github.broadside.fleet.state.Vessel;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The moves that a search tries for one ship: far more than the menu holds, because inches decide who is pinned or hidden. */
final class Manoeuvres {
    /** Every way to turn, run, turn and run on, in eighths of a move. */
    private static final Array<Course> COURSES = courses();

    /** Moves that end on one heading in a square of so many inches count as the same. */
    private static final double FINE = 0.25;

    private static final double COARSE = 1.5;

    private record Rated(Course course, double worth) {}

    private record Patch(long east, long north, Angle heading) {
        Patch(Hull end, double size) {
            this(Math.round(end.centre().x() / size), Math.round(end.centre().y() / size), end.heading());
        }
    }

    private Manoeuvres() {}

    private static Array<Course> courses() {
        List<Course> courses = new ArrayList<>();
        for (int first = -3; first <= 4; first++) {
            for (int eighths = 8; eighths >= 0; eighths--) {
                double run = eighths / 2.0;
                courses.add(Course.of(first, run));
                for (int second : Array.of(1, -1, 2, -2, 3, -3).filter(any -> run > 0)) {
                    courses.add(new Course(first, run, second, 0, 0));
                    if (Math.abs(second) < 3 && run < 4) {
                        courses.add(new Course(first, run, second, 4 - run, 0));
                    }
                }
            }
        }
        return Array.ofAll(courses);
    }

    /** The likeliest first, and then any warps. Each is plotted only when it is reached. */
    static Iterator<FleetAction> of(FleetPosition battle, Vessel ship, Horizon horizon, boolean fine, Dice luck) {
        SeaRoom sea = SeaRoom.round(ship, battle);
        var steering = new Steering(battle, sea, horizon, luck, FleetBot.HABITS);
        int turns = Allowance.turns(ship, battle.rules());
        int move = Allowance.inches(ship, battle.rules());
        Iterator<Sail> sails = COURSES.filter(course -> course.turns() <= turns)
                .map(course -> new Rated(course, steering.guess(course, course.lastRun())))
                .sorted(Comparator.comparingDouble(Rated::worth).reversed())
                .iterator()
                .flatMap(rated -> Option.of(new Plotter(sea, move).plot(rated.course)))
                .distinctBy(sail -> new Patch(Sailing.end(ship.hull(), sail), fine ? FINE : COARSE));
        return Iterator.concat(sails, SailingMenu.warps(battle, ship));
    }
}
