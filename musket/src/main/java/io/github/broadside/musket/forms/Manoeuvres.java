package io.github.broadside.musket.forms;

import io.github.broadside.core.Refusal;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.musket.Feature;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketRefusal;
import io.github.broadside.musket.rules.movement.Moving;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.github.broadside.musket.state.Surroundings;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * The moves worth offering a figure: a full move in eight directions and a half move in four, counted from the nearest
 * enemy, and a move into each piece of cover within reach.
 */
public final class Manoeuvres {
    /** A move at an angle to the line to the nearest enemy, over a share of the allowance. */
    private record Bearing(Angle angle, double share) {}

    /** The manoeuvre that goes straight at the nearest enemy, or round whatever is in the way. */
    private static final int ADVANCE = 0;

    private static final Array<Bearing> BEARINGS = Array.ofAll(Angle.compass())
            .map(angle -> new Bearing(angle, 1))
            .appendAll(
                    Array.of(Angle.EAST, Angle.NORTH, Angle.WEST, Angle.SOUTH).map(angle -> new Bearing(angle, 0.5)));

    /** Kept in hand, so that rounding a place to hundredths cannot make the move too long. */
    private static final double SPARE = 0.01;

    private final Surroundings round;
    private final MusketPosition field;
    private final Soldier soldier;
    private final Soldier enemy;
    private final double apart;

    /** The moves of a standing figure, whose nearest enemy this is. */
    Manoeuvres(Surroundings round, Soldier enemy) {
        this.round = round;
        this.field = round.field();
        this.soldier = round.mover();
        this.enemy = enemy;
        this.apart = soldier.at().distanceTo(enemy.at());
    }

    public static int count(MusketPosition field) {
        return BEARINGS.size() + field.terrain().size();
    }

    /** A standing figure's full move at its nearest enemy, round whatever is in the way, or null if it has none. */
    public static MusketAction.@Nullable Move advance(MusketPosition field, int id, Soldier enemy) {
        return new Manoeuvres(Surroundings.of(field, id), enemy).move(ADVANCE);
    }

    /** The move of this number, or null if it is not legal. */
    MusketAction.@Nullable Move move(int number) {
        Point goal = goal(number);
        if (goal == null || (number >= BEARINGS.size() && isOffered(goal, number))) {
            return null;
        }
        Refusal refusal = Moving.check(round, Path.of(soldier.at(), goal));
        if (refusal == null) {
            return new MusketAction.Move(soldier.name(), Array.of(goal));
        }
        boolean worthADetour = number == ADVANCE
                && soldier.gapTo(enemy) > 0
                && !field.terrain().isEmpty();
        return worthADetour && refusal instanceof MusketRefusal.Blocked ? detour() : null;
    }

    private @Nullable Point goal(int number) {
        if (number >= BEARINGS.size()) {
            return shelter(field.terrain().get(number - BEARINGS.size()));
        }
        Bearing bearing = BEARINGS.get(number);
        double scale = (round.move() * bearing.share - SPARE) / apart;
        double east = (enemy.at().x() - soldier.at().x()) * scale;
        double north = (enemy.at().y() - soldier.at().y()) * scale;
        double cos = bearing.angle.dx();
        double sin = bearing.angle.dy();
        return soldier.at()
                .plus(east * cos - north * sin, east * sin + north * cos)
                .rounded();
    }

    /** The nearest place that touches a piece of cover, unless the figure is there already or cannot get there. */
    private @Nullable Point shelter(Feature feature) {
        Shape shape = feature.shape();
        if (feature.terrain().blocksSight()
                || !shape.isWithin(round.move(), soldier.base())
                || shape.touches(soldier.base())) {
            return null;
        }
        Point edge = shape.nearestPointTo(soldier.at());
        if (!feature.terrain().blocksMovement()) {
            return edge.towards(soldier.at(), Figure.BASE / 4).rounded();
        }
        Point touching = edge.towards(soldier.at(), Figure.BASE / 2);
        Shape.Circle tidy = Soldier.baseAt(touching.rounded());
        return shape.touches(tidy) && !shape.overlaps(tidy) ? tidy.centre() : touching;
    }

    private boolean isOffered(Point place, int before) {
        for (int number = 0; number < before; number++) {
            if (place.equals(goal(number))) {
                return true;
            }
        }
        return false;
    }

    private MusketAction.@Nullable Move detour() {
        Option<Path> route = Moving.route(field, soldier, enemy.at(), 2 * Figure.BASE, Double.POSITIVE_INFINITY);
        if (route.isEmpty() || route.get().legs() < 2) {
            return null;
        }
        Seq<Point> places =
                route.get().upTo(round.move() - SPARE).points().tail().map(Point::rounded);
        boolean legal = Moving.check(round, Moving.pathOf(soldier, places)) == null;
        boolean repeated = places.size() == 1 && isOffered(places.head(), count(field));
        return legal && !repeated ? new MusketAction.Move(soldier.name(), places) : null;
    }
}
