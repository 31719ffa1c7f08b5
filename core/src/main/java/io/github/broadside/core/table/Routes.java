package io.github.broadside.core.table;

import io.github.broadside.core.table.Shape.Circle;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a way for a round base past obstacles: {@code Routes.on(table, walls).find(base, goal)}. A route is straight if
 * it can be; otherwise it is the shortest through waypoints set just clear of the obstacles' corners. For a ship, give a
 * circle as wide as the sea room that it wants.
 */
public final class Routes {
    /** Eight waypoints this many radii from a corner have legs between them that clear it. */
    private static final double OCTAGON = 1.0825;

    /** Room to spare, so that waypoints can be rounded to hundredths. */
    private static final double MARGIN = 0.02;

    private final Table table;
    private final Array<Shape> obstacles;

    private Routes(Table table, Array<Shape> obstacles) {
        this.table = table;
        this.obstacles = obstacles;
    }

    /** The route finder for a table and what stands on it. Making one costs next to nothing. */
    public static Routes on(Table table, Iterable<? extends Shape> obstacles) {
        return new Routes(table, Array.ofAll(obstacles));
    }

    /** A route for the base's centre to a point, if there is one. */
    public Option<Path> find(Circle base, Point goal) {
        return findNear(base, goal, 0);
    }

    /** A route that stops as soon as the base's centre is within a distance of a point, which may be in an obstacle. */
    public Option<Path> findNear(Circle base, Point goal, double distance) {
        // Most obstacles are nowhere near the way, so each joins the search only once a route has run into it.
        List<Shape> met = new ArrayList<>();
        while (true) {
            Option<Path> route = new Search(base, goal, distance, met).shortest();
            int known = met.size();
            route.forEach(path -> addObstaclesOn(path, base, met));
            if (met.size() == known) {
                return route;
            }
        }
    }

    private void addObstaclesOn(Path path, Circle base, List<Shape> met) {
        for (int leg = 0; leg < path.legs(); leg++) {
            Circle from = base.at(path.points().get(leg));
            for (Shape obstacle : obstacles) {
                if (from.hits(path.points().get(leg + 1), obstacle) && !met.contains(obstacle)) {
                    met.add(obstacle);
                }
            }
        }
    }

    /** A* over the waypoints of some obstacles. A leg is tested only when it would shorten the way. */
    private final class Search {
        private final Circle base;
        private final Point goal;
        private final double shortBy;
        private final List<Shape> met;
        private final List<Point> waypoints = new ArrayList<>();

        Search(Circle base, Point goal, double shortBy, List<Shape> met) {
            this.base = base;
            this.goal = goal;
            this.shortBy = shortBy;
            this.met = met;
        }

        Option<Path> shortest() {
            waypoints.add(base.centre());
            met.forEach(this::addWaypointsRound);
            double[] travelled = new double[waypoints.size()];
            int[] previous = new int[waypoints.size()];
            boolean[] settled = new boolean[waypoints.size()];
            Arrays.fill(travelled, 1, travelled.length, Segments.NEVER);
            for (int here = 0; here >= 0; here = mostPromising(travelled, settled)) {
                settled[here] = true;
                Point from = waypoints.get(here);
                if (Tolerance.atMost(from.distanceTo(goal), shortBy)) {
                    return Option.some(pathTo(here, previous));
                }
                Point end = goal.towards(from, shortBy);
                if (table.holds(base.at(end)) && isClear(from, end)) {
                    return Option.some(pathTo(here, previous).then(end));
                }
                for (int next = 0; next < travelled.length; next++) {
                    double through = travelled[here] + from.distanceTo(waypoints.get(next));
                    if (!settled[next] && through < travelled[next] && isClear(from, waypoints.get(next))) {
                        travelled[next] = through;
                        previous[next] = here;
                    }
                }
            }
            return Option.none();
        }

        private void addWaypointsRound(Shape obstacle) {
            double radius = (base.radius() + Bones.flesh(obstacle)) * OCTAGON + MARGIN;
            int joints = obstacle instanceof Hull ? 2 : Bones.count(obstacle);
            for (int joint = 0; joint < joints; joint++) {
                Point corner = Point.at(Bones.x(obstacle, joint), Bones.y(obstacle, joint));
                for (Angle direction : Angle.compass()) {
                    Point waypoint = table.clamp(corner.moved(direction, radius).rounded(), base.radius());
                    if (isClear(waypoint, waypoint)) {
                        waypoints.add(waypoint);
                    }
                }
            }
        }

        private int mostPromising(double[] travelled, boolean[] settled) {
            int best = -1;
            double least = Segments.NEVER;
            for (int i = 0; i < travelled.length; i++) {
                double estimate = travelled[i] + waypoints.get(i).distanceTo(goal);
                if (!settled[i] && estimate < least) {
                    best = i;
                    least = estimate;
                }
            }
            return best;
        }

        private boolean isClear(Point from, Point to) {
            Circle start = base.at(from);
            for (Shape obstacle : met) {
                if (start.hits(to, obstacle)) {
                    return false;
                }
            }
            return true;
        }

        private Path pathTo(int waypoint, int[] previous) {
            return waypoint == 0
                    ? Path.of(base.centre())
                    : pathTo(previous[waypoint], previous).then(waypoints.get(waypoint));
        }
    }
}
