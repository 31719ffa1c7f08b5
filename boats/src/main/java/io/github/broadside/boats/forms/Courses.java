package io.github.broadside.boats.forms;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.rules.rowing.BoatMove;
import io.github.broadside.boats.rules.rowing.Passage;
import io.github.broadside.boats.seamanship.Course;
import io.github.broadside.boats.seamanship.Rowing;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.Menu;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import org.jspecify.annotations.Nullable;

/** The courses on offer to one boat, for one pick or listing. It keeps what it has measured on the latest heading. */
final class Courses {
    /** Points of turn before a run. */
    private static final int[] TURNS = {0, 1, -1, 2, -2, 3, -3, 4};

    private static final int TURNS_AFTER_A_RUN = 4;
    private static final double SHORTEST_RUN = 0.25;
    private static final double STANDING_OFF = 0.5;

    /** The boat after a turn, how far it could then row, and how far before it touched something. */
    private record Way(double turn, Hull hull, double reach, double room) {}

    private final BoatsPosition race;
    private final Craft craft;
    private final Rowing rowing;

    /** Only a line could forbid a course that has been measured in open water, so then the rule is asked. */
    private final boolean onALine;

    private @Nullable Way latest;

    private Courses(BoatsPosition race, Craft craft) {
        this.race = race;
        this.craft = craft;
        this.rowing = race.rowing(craft);
        this.onALine = race.isOnALine(craft);
    }

    static Menu<BoatsAction> of(BoatsPosition race, Craft craft) {
        return Menu.sharing(3 * TURNS.length + TURNS_AFTER_A_RUN + 3, () -> new Courses(race, craft)::inSlot);
    }

    private @Nullable BoatsAction inSlot(int slot) {
        int ways = TURNS.length;
        if (slot < 2 * ways) {
            return turnAndRun(TURNS[slot / 2] * race.point(), slot % 2 == 0);
        }
        if (slot < 3 * ways) {
            int points = TURNS[slot - 2 * ways];
            return points == 0 ? backWater(true) : ifAllowed(Course.START.port(points * race.point()));
        }
        int rest = slot - 3 * ways;
        if (rest < TURNS_AFTER_A_RUN) {
            return runAndTurn(TURNS[rest + 1]);
        }
        return rest == TURNS_AFTER_A_RUN ? backWater(false) : makeFor(rest == TURNS_AFTER_A_RUN + 1);
    }

    private Way after(double turn) {
        if (latest == null || latest.turn != turn) {
            Hull hull = craft.hull().turned(turn);
            double reach = rowing.reach(craft.heading(), hull.heading()).value();
            boolean mayTurn =
                    reach >= SHORTEST_RUN && (turn == 0 || onALine || Passage.canTurn(race, craft, craft.hull(), turn));
            latest = new Way(turn, hull, reach, mayTurn ? Passage.room(race, craft, hull, hull.heading(), reach) : 0);
        }
        return latest;
    }

    /** The whole way, on to the beach if that comes first; or half the way, or just short of what is ahead. */
    private @Nullable BoatsAction turnAndRun(double turn, boolean wholeWay) {
        Way way = after(turn);
        if (way.room < SHORTEST_RUN) {
            return null;
        }
        double run = wholeWay ? way.reach : way.reach / 2;
        boolean open = way.room >= way.reach;
        if (!open) {
            boolean beaches = wholeWay && Passage.roomToLand(race, way.hull, way.hull.heading(), way.reach) <= way.room;
            run = beaches ? way.reach : Places.trimmed(wholeWay ? way.room : way.room - STANDING_OFF);
        }
        if (run < SHORTEST_RUN) {
            return null;
        }
        Course course = Course.START.port(turn).then(new Course.Run(run));
        return open && !onALine ? new BoatsAction.Row(craft.name(), course) : ifAllowed(course);
    }

    private @Nullable BoatsAction runAndTurn(int points) {
        double run = rowing.allowance(craft.heading()).ahead(Math.abs(points)).value();
        double turn = points * race.point();
        return run == 0
                ? null
                : ifAllowed(Course.START.then(new Course.Run(run)).port(turn));
    }

    private @Nullable BoatsAction backWater(boolean wholeWay) {
        double reach = rowing.allowance(craft.heading().opposite()).astern(0).value();
        return reach == 0 ? null : ifAllowed(Course.START.then(new Course.Run(wholeWay ? -reach : -reach / 2)));
    }

    /** Straight for the nearest goods or for the ship's prow, unless a whole number of points leads there. */
    private @Nullable BoatsAction makeFor(boolean goods) {
        double turn = turnFor(goods);
        boolean onOffer = turn % race.point() == 0 || (!goods && turn == turnFor(true));
        return onOffer ? null : turnAndRun(turn, true);
    }

    private double turnFor(boolean goods) {
        Hull hull = craft.hull();
        BoatsState.Heap heap = goods ? Places.nearestGoods(race, hull.centre()) : null;
        Point goal = heap == null ? race.side().hull().bow() : heap.at();
        return Math.rint(hull.heading().turnTo(hull.centre().directionTo(goal)));
    }

    private @Nullable BoatsAction ifAllowed(Course course) {
        return new BoatMove(race, craft, course).check() == null ? new BoatsAction.Row(craft.name(), course) : null;
    }
}
