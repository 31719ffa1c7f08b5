package io.github.broadside.boats.regatta;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.orders.Dispatch;
import io.github.broadside.boats.race.Craft;
import io.github.broadside.boats.race.Figure;
import io.github.broadside.boats.race.Places;
import io.github.broadside.boats.race.Race;
import io.github.broadside.boats.race.Side;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.core.Menu;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The orders on offer to figures that are ashore or swimming, and for going over the side to a boat with nobody in it. */
record FigureMenu(Race race, Figure figure) {
    private static final int DIRECTIONS = 4;
    private static final double SHORTEST_STEP = 0.25;

    /** Another menu, followed by these orders. */
    static Menu<BoatsAction> after(Menu<BoatsAction> before, Race race) {
        Menu<BoatsAction> menu = before;
        int active = 0;
        for (int i = 0; i < race.outside().size(); i++) {
            Figure figure = race.outside().get(i);
            if (figure.seat() == race.seat() && figure.ma() > 0) {
                menu = menu.and(new FigureMenu(race, figure).orders());
                active++;
            }
        }
        for (int i = 0; active > 1 && i < race.boats().size(); i++) {
            Craft craft = race.boats().get(i);
            if (craft.seat() == race.seat() && craft.isUpright()) {
                menu = menu.and(allAboard(race, craft));
            }
        }
        return withDive(menu, race);
    }

    private Menu<BoatsAction> orders() {
        int others = figure.swimming() ? 2 : 3;
        int steps = figure.ma() < SHORTEST_STEP ? 0 : DIRECTIONS + 2;
        return RaceMenu.offer(race, others, this::order).and(RaceMenu.offerOnce(race, steps, this::step));
    }

    private @Nullable BoatsAction order(int slot) {
        if (slot == 0) {
            Craft boat = nearest(Craft::isUpright);
            boolean toShip = boat == null
                    || race.side().hull().gapTo(figure.at()) < boat.hull().gapTo(figure.at());
            return new BoatsAction.Board(
                    boat == null || toShip ? race.side().name() : boat.name(), List.of(figure.name()));
        }
        if (slot == 1) {
            Craft capsized = nearest(craft -> craft.status() == Status.CAPSIZED);
            return capsized == null ? null : new BoatsAction.Right(figure.name(), capsized.name());
        }
        return figure.laden() ? new BoatsAction.PutDown(figure.name()) : new BoatsAction.PickUp(figure.name());
    }

    /** To the nearest boat, to the nearest goods, or as far as it can to a point of the compass. */
    private @Nullable BoatsAction step(int slot) {
        double ma = figure.ma() - 0.01;
        Point to;
        if (slot >= 2) {
            to = figure.at().moved(Angle.degrees(90.0 * (slot - 2)), ma).rounded();
        } else {
            Craft boat = nearest(Craft::isOnTable);
            BoatsState.Heap heap = Places.nearestGoods(race, figure.at());
            if (slot == 0 && boat != null) {
                Hull hull = boat.hull();
                double gap = hull.gapTo(figure.base());
                to = figure.at().towards(hull.nearestPointTo(figure.at()), Math.min(gap, figure.ma()));
            } else if (slot == 1 && heap != null) {
                double gap = figure.at().distanceTo(heap.at()) - Shore.BASE / 2;
                to = figure.at().towards(heap.at(), Math.min(gap, ma)).rounded();
            } else {
                return null;
            }
        }
        return figure.at().distanceTo(to) < SHORTEST_STEP / 2 ? null : new BoatsAction.Go(figure.name(), List.of(to));
    }

    private @Nullable Craft nearest(Predicate<Craft> fit) {
        Craft nearest = null;
        double least = Double.MAX_VALUE;
        for (Craft craft : race.boats()) {
            if (craft.seat() == figure.seat() && fit.test(craft) && craft.hull().gapTo(figure.at()) < least) {
                nearest = craft;
                least = craft.hull().gapTo(figure.at());
            }
        }
        return nearest;
    }

    /** Every figure that can get into a boat, when that is more than one. */
    private static Menu<BoatsAction> allAboard(Race race, Craft craft) {
        return RaceMenu.offer(race, 1, slot -> {
            List<String> able = race.outside()
                    .filter(figure -> figure.seat() == race.seat() && figure.ma() > 0)
                    .map(Figure::name)
                    .filter(name -> Dispatch.allows(race, new BoatsAction.Board(craft.name(), List.of(name))))
                    .toList();
            return able.size() < 2 ? null : new BoatsAction.Board(craft.name(), able);
        });
    }

    /** A hand dives from the ship toward a boat that lies empty within a short swim. */
    private static Menu<BoatsAction> withDive(Menu<BoatsAction> menu, Race race) {
        Side side = race.side();
        for (int i = 0; i < race.boats().size() && side.freeHands() > 0; i++) {
            Craft craft = race.boats().get(i);
            if (craft.seat() == race.seat()
                    && craft.isOnTable()
                    && craft.boat().figures() == 0
                    && side.hull().isWithin(2.0 * race.rules().swim(), craft.hull())) {
                return menu.and(RaceMenu.offer(race, 1, slot -> {
                    Angle toward = side.hull().centre().directionTo(craft.hull().bow());
                    return new BoatsAction.GetOut(side.name(), Places.beside(side.hull(), toward, Shore.BASE), false);
                }));
            }
        }
        return menu;
    }
}
