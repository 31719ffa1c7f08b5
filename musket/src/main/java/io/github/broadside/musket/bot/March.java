package io.github.broadside.musket.bot;

import static io.github.broadside.musket.bot.MusketHabit.A_PACE;
import static io.github.broadside.musket.bot.MusketHabit.COVER;
import static io.github.broadside.musket.bot.MusketHabit.OFF_THE_MARK;
import static io.github.broadside.musket.bot.MusketHabit.OUT_IN_FRONT;

import io.github.broadside.core.playbook.Weights;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Path;
import io.github.broadside.core.table.Point;
import io.github.broadside.musket.Cover;
import io.github.broadside.musket.Feature;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.rules.movement.Moving;
import io.github.broadside.musket.rules.shooting.LineOfFire;
import io.github.broadside.musket.state.MusketPosition;
import io.github.broadside.musket.state.Soldier;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks where one figure should move to: at the range that it is told, in front of the mark, and in cover. */
final class March {
    /** From the line to the nearest enemy, and all but one on the side of the mark. */
    private static final Array<Angle> BEARINGS = Array.of(0, 30, 60, 90, -30).map(Angle::degrees);

    /** Kept in hand, so that rounding a place to hundredths cannot make the move too long. */
    private static final double SPARE = 0.01;

    /** A figure with a short weapon comes within this share of its range. */
    private static final double WELL_IN_RANGE = 0.9;

    /** Figures line the back of a piece of cover, since one who went further in would draw all the fire. */
    private static final Array<Double> ALONG_THE_COVER = Array.of(0.0, 4.0, -4.0, 9.0, -9.0);

    private static final Array<Double> SIDESTEPS = Array.of(3.0, -3.0, 8.0, -8.0, 15.0, -15.0);

    /** Cover that takes longer than this to reach is not thought of. */
    private static final int TURNS_TO_COVER = 3;

    private static final double ELBOW_ROOM = Figure.BASE + 0.05;
    private static final int MOST_SIDESTEPS = 4;

    private final MusketPosition field;
    private final Weights habits;
    private final int id;
    private final Soldier soldier;
    private final Soldier enemy;
    private final Point mark;
    private final double range;
    private final double stride;

    March(MusketPosition field, Weights habits, int id, Soldier enemy, Command command) {
        this.field = field;
        this.habits = habits;
        this.id = id;
        this.soldier = field.soldier(id);
        this.enemy = enemy;
        this.mark = command.mark();
        this.range = Math.min(
                command.rangeFrom(soldier.gapTo(enemy)),
                WELL_IN_RANGE * field.rules().range(soldier));
        this.stride = field.rules().move(soldier) - SPARE;
    }

    /** The move to the best place, if that is better than staying by so much. Only cover makes a place worth more than 0. */
    @Nullable
    MusketAction bestMove(double gain) {
        double toBeat = worth(soldier.at(), enemy) + gain;
        double cover = field.terrain().isEmpty() ? 0 : Math.max(0, habits.of(COVER));
        if (toBeat >= cover) {
            return null;
        }
        List<Point> places = new ArrayList<>();
        if (toBeat < 0) {
            addSteps(places);
        }
        int steps = places.size();
        addShelters(places);
        double[] hopes = new double[places.size()];
        for (int place = 0; place < hopes.length; place++) {
            Point goal = places.get(place);
            hopes[place] = place < steps ? worthInTheOpen(goal, nearestTo(goal)) : worthInCover(goal);
        }
        return bestOf(places, hopes, toBeat);
    }

    /** Terrain and paths are dear to work out, so a place is looked at closely only once it seems the best. */
    private @Nullable MusketAction bestOf(List<Point> places, double[] hopes, double toBeat) {
        for (int best = Best.among(hopes, toBeat); best >= 0; best = Best.among(hopes, toBeat)) {
            Point place = besideFriends(places.get(best));
            hopes[best] = worth(place, nearestTo(place));
            if (Best.among(hopes, toBeat) == best) {
                Point leg = soldier.at().distanceTo(place) <= stride + SPARE
                        ? place
                        : soldier.at().towards(place, stride).rounded();
                if (Moving.check(field, id, Path.of(soldier.at(), leg)) == null) {
                    return new MusketAction.Move(soldier.name(), Array.of(leg));
                }
                hopes[best] = toBeat;
            }
        }
        return null;
    }

    /** The best of a few steps to either side from which the figure would have a shot. */
    @Nullable
    MusketAction sidestep(Attacks attacks) {
        MusketAction best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (double aside : SIDESTEPS) {
            Point place = from(soldier.at(), 0, aside);
            double worth = worth(place, enemy);
            if (worth > most
                    && Moving.check(field, id, Path.of(soldier.at(), place)) == null
                    && attacks.bestShot(field.with(id, soldier.movedTo(place)), id, enemy) != null) {
                best = new MusketAction.Move(soldier.name(), Array.of(place));
                most = worth;
            }
        }
        return best;
    }

    /** On each bearing, as far as brings it to its range. */
    private void addSteps(List<Point> places) {
        double toGo = soldier.gapTo(enemy) - range;
        for (int number = 0; number < BEARINGS.size(); number++) {
            Angle bearing = BEARINGS.get(number);
            double step = bearing.dx() * stride <= Math.abs(toGo) ? stride : Math.abs(toGo) / bearing.dx();
            places.add(from(soldier.at(), Math.copySign(step * bearing.dx(), toGo), step * bearing.dy()));
        }
    }

    /** Cover that is nearer to the enemy is his. */
    private void addShelters(List<Point> places) {
        for (Feature feature : field.terrain()) {
            if (!feature.terrain().blocksSight() && feature.shape().isWithin(TURNS_TO_COVER * stride, soldier.base())) {
                for (double aside : ALONG_THE_COVER) {
                    Point place = shelter(feature, from(soldier.at(), 0, aside));
                    if (place.distanceTo(soldier.at()) < place.distanceTo(enemy.at())) {
                        places.add(place);
                    }
                }
            }
        }
    }

    /** The nearest place that is against a wall, or just inside any other cover. */
    private static Point shelter(Feature feature, Point near) {
        Point edge = feature.shape().nearestPointTo(near);
        return feature.terrain().blocksMovement()
                ? edge.towards(near, Figure.BASE / 2)
                : edge.towards(near, -Figure.BASE / 4).rounded();
    }

    /** A place or, if a friend has it, the next along the line that is free. */
    private Point besideFriends(Point place) {
        for (int sidesteps = 0; sidesteps <= MOST_SIDESTEPS; sidesteps++) {
            Point beside = sidesteps == 0 ? place : from(place, 0, -sidesteps * ELBOW_ROOM);
            if (field.ranks().friendUnderfoot(id, beside) == null) {
                return beside;
            }
        }
        return place;
    }

    /** So far from a place in the enemy's direction, and so far to the side on which the mark is. */
    private Point from(Point place, double ahead, double aside) {
        double apart = soldier.at().distanceTo(enemy.at());
        double east = (enemy.at().x() - soldier.at().x()) / apart;
        double north = (enemy.at().y() - soldier.at().y()) / apart;
        double left = Flanks.leftward(soldier.at(), enemy.at(), mark) > 0 ? aside : -aside;
        return place.plus(ahead * east - left * north, ahead * north + left * east)
                .rounded();
    }

    private Soldier nearestTo(Point place) {
        Soldier nearest = field.ranks().nearestEnemy(soldier.seat(), place);
        return nearest == null ? enemy : nearest;
    }

    private double worth(Point place, Soldier nearest) {
        return LineOfFire.cover(field, nearest.at(), place) == Cover.OPEN
                ? worthInTheOpen(place, nearest)
                : worthInCover(place);
    }

    private double worthInTheOpen(Point place, Soldier nearest) {
        double apart = place.distanceTo(nearest.at());
        double behind = apart - Figure.BASE - range;
        double offTheMark = Math.max(0, place.distanceTo(mark) - apart);
        return (behind > 0 ? -behind : habits.of(OUT_IN_FRONT) * behind) - habits.of(OFF_THE_MARK) * offTheMark;
    }

    private double worthInCover(Point place) {
        return habits.of(COVER) - habits.of(A_PACE) * soldier.at().distanceTo(place);
    }
}
