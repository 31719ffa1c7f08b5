package io.github.broadside.fleet.bot;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.dice.Dice;
import io.github.broadside.fleet.FleetAction.Sail;
import io.github.broadside.fleet.FleetParts;
import io.github.broadside.fleet.Salvo;
import io.github.broadside.fleet.forms.Course;
import io.github.broadside.fleet.forms.Plotter;
import io.github.broadside.fleet.rules.sailing.Sailing;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.SeaRoom;
import io.github.broadside.fleet.state.Vessel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Picks one ship's move. It rates a run on each heading by eye, and small changes to the best of those. Only the promising ones
 * are plotted and measured.
 */
final class Steering {
    /** After so many courses have been measured, the best of them will do. */
    private static final int MOST_MEASURED = 6;

    /** The shore matters within so many inches of the ship, with the usual guns. */
    private static final double SHORE = 14;

    /** Runs are counted in quarters of a move. */
    private static final double FULL = 4;

    /** A course and its worth, which is a guess until it has been plotted. */
    private static final class Thought {
        final Course course;

        /** How much of its last run seems to be clear. */
        double run;

        double worth;

        @Nullable
        Sail sail;

        Thought(Course course, double run) {
            this.course = course;
            this.run = run;
        }
    }

    private final FleetPosition battle;
    private final Sketch ship;
    private final SeaRoom sea;
    private final Plotter plotter;
    private final Shore shore;
    private final Engagement engagement;
    private final Station station;

    /** By turns to port. */
    private final Angle[] headings = new Angle[8];

    /** The eye knows only the usual gunnery. */
    private final boolean measuresAll;

    private final List<Thought> thoughts = new ArrayList<>(24);

    Steering(FleetPosition battle, SeaRoom sea, Horizon horizon, Dice luck, Weights habits) {
        Vessel vessel = sea.ship();
        Point mark = Wayfinding.mark(battle, vessel, horizon.quarry, luck);
        this.battle = battle;
        this.sea = sea;
        this.ship = Sketch.of(vessel, battle.rules());
        this.plotter = new Plotter(sea, ship.rig().move());
        this.shore = new Shore(
                battle,
                vessel.centre(),
                SHORE + Math.max(0, FleetParts.RANGE.most(battle.rules(), Salvo.RANGE) - Salvo.RANGE));
        this.engagement = Engagement.of(battle, vessel, horizon, shore, habits);
        this.station = new Station(battle, ship, horizon, shore, mark, engagement.standOff(), habits);
        this.measuresAll = !AverageDamage.isTabled(battle.rules());
        for (int turns = 0; turns < headings.length; turns++) {
            headings[turns] = vessel.hull().heading().turned(45 * turns);
        }
    }

    /** The best move that it finds. It can always lie still. */
    Sail best() {
        int turns = ship.rig().turns();
        int foes = engagement.foes.length;
        think(Course.of(0, 0));
        for (int turn = -Math.min(3, turns); turn <= Math.min(4, turns); turn++) {
            Angle way = headings[turn & 7];
            double clear = shore.run(ship, way.dx(), way.dy(), ship.rig().move());
            double run = quarters(Traffic.run(ship, way, clear, sea.neighbours()));
            think(Course.of(turn, FULL), run);
            if (run > 2.5 && (foes == 1 || (foes > 1 && Math.abs(turn) <= 1))) {
                think(Course.of(turn, 2));
            }
        }
        vary(likeliest(true));
        if (foes == 1 && engagement.canUseCover()) {
            for (Course course : Cover.courses(battle, ship, engagement.foes[0].ship)) {
                measure(think(course));
            }
        }
        return Objects.requireNonNull(measureTheBest().sail);
    }

    /** Tries a run a little shorter and longer, and the turns that are left over, halfway along it or at its end. */
    private void vary(Thought straight) {
        int turn = straight.course.firstTurn();
        double run = straight.run;
        if (run > 1 && engagement.foes.length > 0) {
            think(Course.of(turn, run - 1));
        }
        if (straight.course.lastRun() < FULL) {
            think(Course.of(turn, run + 1));
        }
        int spare = Math.min(engagement.foes.length == 1 ? 3 : 1, ship.rig().turns() - Math.abs(turn));
        for (int side = -1; side <= 1 && spare > 0; side += 2) {
            for (int last = 1; last <= spare; last++) {
                think(new Course(turn, run, side * last, 0, 0));
            }
            if (run > 0) {
                think(new Course(turn, run / 2, side, FULL - run / 2, 0));
            }
        }
    }

    private double quarters(double inches) {
        return FULL * inches / ship.rig().move();
    }

    private Thought think(Course course) {
        return think(course, course.lastRun());
    }

    private Thought think(Course course, double run) {
        var thought = new Thought(course, run);
        thought.worth = guess(course, run);
        thoughts.add(thought);
        if (measuresAll) {
            measure(thought);
        }
        return thought;
    }

    /** What a course would be worth if its last run came to so much. */
    double guess(Course course, double run) {
        Angle first = headings[course.firstTurn() & 7];
        Angle last = headings[(course.firstTurn() + course.secondTurn()) & 7];
        double quarter = ship.rig().move() / FULL;
        double x = ship.x() + quarter * (course.firstRun() * first.dx() + run * last.dx());
        double y = ship.y() + quarter * (course.firstRun() * first.dy() + run * last.dy());
        var there = new Sketch(ship.rig(), x, y, last.dx(), last.dy());
        return engagement.worth(there, null) + station.worth(there);
    }

    /** Measures the likeliest course, until one that has been measured is better than every guess. */
    private Thought measureTheBest() {
        int measured = 0;
        Thought best = likeliest(true);
        while (best.sail == null) {
            measured += measure(best) ? 1 : 0;
            best = likeliest(measured < MOST_MEASURED);
        }
        return best;
    }

    private Thought likeliest(boolean guessesCount) {
        Thought best = null;
        for (int place = 0; place < thoughts.size(); place++) {
            Thought thought = thoughts.get(place);
            if ((guessesCount || thought.sail != null) && (best == null || thought.worth > best.worth)) {
                best = thought;
            }
        }
        return Objects.requireNonNull(best);
    }

    /** Whether the course is open. */
    private boolean measure(Thought thought) {
        Sail sail = plotter.plot(thought.course);
        if (sail == null) {
            thought.worth = Double.NEGATIVE_INFINITY;
            return false;
        }
        Hull end = Sailing.end(ship.vessel().hull(), sail);
        Sketch there = Sketch.at(end, ship.rig());
        thought.sail = sail;
        thought.worth = engagement.worth(there, end) + station.worth(there);
        return true;
    }
}
