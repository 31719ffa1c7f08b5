package io.github.broadside.boats.bot;

import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Routes;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Table;
import io.vavr.collection.Array;

/** A route to a goal round some obstacles, which can be joined from anywhere in sight of it. */
record Wayfinding(Array<Shape> obstacles, Path route, double radius) {
    /** How near the route must come to a goal that is itself hemmed in. */
    private static final double NEAR_ENOUGH = 2.5;

    /** The route for a base, which is narrowed if it has less room than that at either end. */
    static Wayfinding of(Table table, Array<Shape> obstacles, Shape.Circle base, Point goal) {
        Path straight = Path.of(base.centre(), goal);
        if (!isHidden(obstacles, base, goal)) {
            return new Wayfinding(obstacles, straight, base.radius());
        }
        double clear = obstacles.map(each -> each.gapTo(base.centre())).min().getOrElse(base.radius());
        Shape.Circle fitting = Shape.circle(base.centre(), Math.max(0.1, Math.min(base.radius(), clear - 0.01)));
        Routes routes = Routes.on(table, obstacles);
        Path route = routes.find(fitting, goal)
                .orElse(() -> routes.findNear(fitting, goal, NEAR_ENOUGH).map(near -> near.then(goal)))
                .getOrElse(straight);
        return new Wayfinding(obstacles, route, fitting.radius());
    }

    boolean isStraight() {
        return route.legs() == 1;
    }

    /** The point of the route to make for from a place. */
    Point nextMark(Point from) {
        return route.points().get(farthestInSight(from));
    }

    /** The distance to the goal from a place, by way of the route. */
    double distanceFrom(Point from) {
        int mark = farthestInSight(from);
        double distance = from.distanceTo(route.points().get(mark));
        for (int leg = mark; leg < route.legs(); leg++) {
            distance += route.points().get(leg).distanceTo(route.points().get(leg + 1));
        }
        return distance;
    }

    private int farthestInSight(Point from) {
        int mark = route.legs();
        while (mark > 1
                && isHidden(
                        obstacles,
                        Shape.circle(from, radius / 2),
                        route.points().get(mark))) {
            mark--;
        }
        return mark;
    }

    private static boolean isHidden(Array<Shape> obstacles, Shape.Circle base, Point mark) {
        for (int i = 0; i < obstacles.size(); i++) {
            if (base.hits(mark, obstacles.get(i))) {
                return true;
            }
        }
        return false;
    }
}
