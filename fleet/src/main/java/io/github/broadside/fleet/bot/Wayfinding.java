package io.github.broadside.fleet.bot;

import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Routes;
import io.github.broadside.core.table.Shape;
import io.github.broadside.dice.Dice;
import io.github.broadside.fleet.state.FleetPosition;
import io.github.broadside.fleet.state.Vessel;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** Finds the way to an enemy, round islands and hulks. */
final class Wayfinding {
    /** The way is looked at this far ahead, in inches. */
    private static final double HORIZON = 8;

    /** How near to the enemy's centre is near enough. */
    private static final double ALONGSIDE = 4;

    /** A ship steers about so many inches clear of an islet. */
    private static final double BERTH = 1;

    /** The mark is off to one side by at most this share of its distance. */
    private static final double WHIM = 0.3;

    /** After so many turns, hulks or a crowd of islets may be what keeps the ships apart. */
    private static final int LONG_BATTLE = 25;

    private Wayfinding() {}

    /** The point to steer for. It is a little to one side or the other, so that nobody can learn the bot's openings by heart. */
    static Point mark(FleetPosition battle, Vessel ship, Point enemy, Dice luck) {
        if (battle.round() > LONG_BATTLE) {
            return byTheChart(battle, ship, enemy);
        }
        Point here = ship.centre();
        Shape first = null;
        for (int place = 0; place < battle.islands().size(); place++) {
            Shape island = battle.islands().get(place);
            if (!Shore.isIslet(island)) {
                if (Shape.circle(here, ship.hull().beam() / 2).hits(enemy, island)) {
                    return byTheChart(battle, ship, enemy);
                }
            } else if (isInTheWay(island, ship, enemy)
                    && (first == null || here.distanceTo(island.centre()) < here.distanceTo(first.centre()))) {
                first = island;
            }
        }
        double whim = (luck.below(21) - 10) / 10.0;
        return first == null
                ? enemy.plus(WHIM * whim * (here.y() - enemy.y()), WHIM * whim * (enemy.x() - here.x()))
                : past(first, BERTH * (1 + whim), ship, enemy);
    }

    private static boolean isInTheWay(Shape islet, Vessel ship, Point enemy) {
        Point here = ship.centre();
        return Shore.cuts(
                islet.centre().x() - here.x(),
                islet.centre().y() - here.y(),
                islet.reach() + ship.hull().beam() / 2,
                enemy.x() - here.x(),
                enemy.y() - here.y());
    }

    /** As far off as the enemy is, on the line that just clears an islet on the enemy's side. */
    private static Point past(Shape island, double berth, Vessel ship, Point enemy) {
        Point here = ship.centre();
        double apart = here.distanceTo(island.centre());
        double east = (island.centre().x() - here.x()) / apart;
        double north = (island.centre().y() - here.y()) / apart;
        double toPort = east * (enemy.y() - here.y()) - north * (enemy.x() - here.x());
        double sine = Math.copySign(Math.min(1, (island.reach() + berth) / apart), toPort);
        double cosine = Math.sqrt(1 - sine * sine);
        double far = Math.max(HORIZON, here.distanceTo(enemy));
        return here.plus(far * (east * cosine - north * sine), far * (north * cosine + east * sine));
    }

    /** Along the shortest route, which is slow to find. */
    private static Point byTheChart(FleetPosition battle, Vessel ship, Point enemy) {
        List<Shape> obstacles = new ArrayList<>();
        for (Shape island : battle.islands()) {
            obstacles.add(roughly(island, ship, enemy));
        }
        for (Vessel other : battle.vessels().near(ship, HORIZON)) {
            if (other.masts() == 0) {
                obstacles.add(other.hull());
            }
        }
        Shape.Circle berth = Shape.circle(ship.centre(), ship.hull().beam() / 2);
        Option<Path> route = Routes.on(battle.table(), obstacles).find(berth, enemy);
        if (route.isEmpty() || route.get().legs() < 2) {
            return enemy;
        }
        Point corner = route.get()
                .points()
                .find(point -> point.distanceTo(ship.centre()) > ALONGSIDE / 2)
                .getOrElse(enemy);
        return ship.centre().towards(corner, Math.max(HORIZON, ship.centre().distanceTo(corner)));
    }

    /** The circle round an island is far quicker to find a way past, and will do unless either ship is close inshore. */
    private static Shape roughly(Shape island, Vessel ship, Point enemy) {
        double clear = island.reach() + ship.hull().beam() / 2;
        boolean inshore = island.centre().distanceTo(ship.centre()) < clear
                || island.centre().distanceTo(enemy) < clear;
        return inshore || island.reach() > HORIZON ? island : Shape.circle(island.centre(), island.reach());
    }
}
