package io.github.broadside.examples.sparring;

import io.github.broadside.core.Decision;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Routes;
import io.github.broadside.core.table.Shape;
import io.github.broadside.musket.Cover;
import io.github.broadside.musket.Feature;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketAction;
import io.github.broadside.musket.MusketState;
import io.github.broadside.musket.Orders;
import io.github.broadside.musket.Shot;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.function.Predicate;

/** What every sparring partner's figures know how to do. Each order is legal, or else there is none. */
final class MusketSparringDrill {
    private static final double ELBOW_ROOM = Figure.BASE + 0.1;

    private final Decision<MusketState, MusketAction> decision;
    private final MusketState field;
    private final Figure figure;
    private final Orders orders;
    private final Seq<Figure> enemies;

    MusketSparringDrill(Decision<MusketState, MusketAction> decision, Figure figure) {
        this.decision = decision;
        this.field = decision.view();
        this.figure = figure;
        this.orders = Musket.figure(figure.name());
        this.enemies = field.inPlay(1 - figure.seat());
    }

    Figure figure() {
        return figure;
    }

    Seq<Figure> enemies() {
        return enemies;
    }

    Figure enemyNearest(Point place) {
        return enemies.minBy(Comparator.comparingDouble(enemy -> enemy.at().distanceTo(place)))
                .get();
    }

    int round() {
        return field.round();
    }

    double range() {
        return figure.gapTo(enemyNearest(figure.at()));
    }

    Point middleOfSide() {
        Seq<Figure> side = field.inPlay(figure.seat());
        return side.foldLeft(
                Point.at(0, 0),
                (sum, one) -> sum.plus(one.at().x() / side.size(), one.at().y() / side.size()));
    }

    /** Its number in its side, from 0. */
    int file() {
        return field.figures().filter(one -> one.seat() == figure.seat()).indexOf(figure);
    }

    /** Its place in one close rank, from the table's side. */
    Point placeOnTheFlank() {
        double along = (file() + 1) * ELBOW_ROOM;
        return Point.at(
                figure.at().x(), figure.seat() == 0 ? along : field.table().depth() - along);
    }

    /** Against the nearest wall or just inside other cover, unless that shelters it already. */
    Option<Point> shelter() {
        Point enemy = enemyNearest(figure.at()).at();
        return field.terrain()
                .filter(feature -> !feature.terrain().blocksSight())
                .minBy(Comparator.comparingDouble(feature -> feature.shape().gapTo(figure.at())))
                .filter(feature ->
                        !feature.shape().touches(base()) || !feature.shape().crosses(figure.at(), enemy))
                .map(feature -> feature.shape()
                        .nearestPointTo(figure.at())
                        .towards(figure.at(), feature.terrain().blocksMovement() ? Figure.BASE / 2 : -Figure.BASE / 4));
    }

    /** Reloads, or else takes the best shot within a range. */
    Option<MusketAction> fireWithin(double range) {
        return fireWithin(range, enemy -> false);
    }

    /** The same, but at a favourite target if it can. */
    Option<MusketAction> fireWithin(double range, Predicate<Figure> favourite) {
        if (!figure.loaded()) {
            return firstLegal(Iterator.of(orders.reload()));
        }
        return enemies.iterator()
                .filter(enemy -> figure.gapTo(enemy) <= range)
                .flatMap(enemy -> field.aim(figure.name(), enemy.name()))
                .maxBy(Comparator.comparing((Shot shot) -> favourite.test(shot.target()))
                        .thenComparingDouble(MusketSparringDrill::promise))
                .map(shot -> orders.shoot(shot.target().name()));
    }

    private static double promise(Shot shot) {
        double toHit = Shot.RANGE + 1 - shot.distance().value();
        return toHit * (shot.cover() == Cover.OPEN ? 1 : 0.6) * (shot.target().down() ? 0.7 : 1);
    }

    Option<MusketAction> charge(Predicate<Figure> wanted) {
        return firstLegal(enemies.filter(enemy -> wanted.test(enemy) && figure.gapTo(enemy) <= stride())
                .sortBy(enemy -> !enemy.down())
                .iterator()
                .flatMap(enemy -> Iterator.of(orders.fight(enemy.name()), orders.charge(enemy.name()))));
    }

    Option<MusketAction> advance() {
        return walkTo(enemyNearest(figure.at()).at().towards(figure.at(), 2 * Figure.BASE));
    }

    Option<MusketAction> retreat() {
        Point back = figure.at().towards(enemyNearest(figure.at()).at(), -stride());
        return Option.some(back).filter(field.table()::holds).flatMap(this::walkTo);
    }

    /** As far as it can get towards a place, or one beside it, round any wall or building. */
    Option<MusketAction> walkTo(Point goal) {
        var routes = Routes.on(
                field.table(),
                field.terrain()
                        .filter(feature -> feature.terrain().blocksMovement())
                        .map(Feature::shape));
        return firstLegal(Iterator.of(0, 1, -1, 2, -2, 4, -4)
                .map(aside -> field.table().clamp(goal.plus(0, aside * ELBOW_ROOM), Figure.BASE / 2))
                .takeWhile(place -> place.distanceTo(figure.at()) > Figure.BASE / 4)
                .flatMap(place -> routes.find(base(), place))
                .map(route -> orders.moveTo(route.upTo(stride()).points().tail().toJavaArray(Point[]::new))));
    }

    private Shape.Circle base() {
        return Shape.circle(figure.at(), Figure.BASE / 2);
    }

    private double stride() {
        return field.rules().move(figure);
    }

    private Option<MusketAction> firstLegal(Iterator<MusketAction> choices) {
        return choices.find(order -> decision.check(order).isEmpty());
    }
}
