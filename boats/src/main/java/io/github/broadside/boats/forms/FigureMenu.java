package io.github.broadside.boats.forms;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.Status;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.boats.state.Side;
import io.github.broadside.core.Menu;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Tolerance;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The orders on offer to figures that are ashore or swimming, and for going over the side to a boat with nobody in it. */
record FigureMenu(BoatsPosition race, Figure figure) {
    private static final double SHORTEST_STEP = 0.25;

    private static final Array<Angle> COMPASS = Array.of(Angle.EAST, Angle.NORTH, Angle.WEST, Angle.SOUTH);

    private enum Offer {
        EAST,
        NORTH,
        WEST,
        SOUTH,
        TO_BOAT,
        TO_GOODS,
        BOARD,
        RIGHT,
        CARRY
    }

    private static final Array<Offer> SPENT_SWIMMER = Array.of(Offer.BOARD);
    private static final Array<Offer> SPENT_ON_FOOT = Array.of(Offer.CARRY);
    private static final Array<Offer> ON_FOOT = Array.of(Offer.values());
    private static final Array<Offer> SWIMMER = ON_FOOT.remove(Offer.CARRY);

    /** Another menu, followed by these orders. */
    static Menu<BoatsAction> after(Menu<BoatsAction> before, BoatsPosition race) {
        Menu<BoatsAction> menu = before;
        int boarders = 0;
        for (int i = 0; i < race.outside().size(); i++) {
            Figure figure = race.outside().get(i);
            Array<Offer> offers = offers(race, figure);
            if (!offers.isEmpty()) {
                var own = new FigureMenu(race, figure);
                menu = menu.and(
                        BoatsMenu.offer(race, figure.name(), offers.size(), slot -> own.order(offers.get(slot))));
            }
            boarders += mayBoard(race, figure) ? 1 : 0;
        }

        for (int i = 0; boarders > 1 && i < race.boats().size(); i++) {
            Craft craft = race.boats().get(i);
            if (craft.seat() == race.seat() && craft.isUpright()) {
                menu = menu.and(allAboard(race, craft));
            }
        }
        return withDive(menu, race);
    }

    private static Array<Offer> offers(BoatsPosition race, Figure figure) {
        if (figure.seat() != race.seat() || figure.ma() == 0) {
            return Array.empty();
        }
        if (figure.ma() < SHORTEST_STEP) {
            return figure.swimming() ? SPENT_SWIMMER : SPENT_ON_FOOT;
        }
        return figure.swimming() ? SWIMMER : ON_FOOT;
    }

    private static boolean mayBoard(BoatsPosition race, Figure figure) {
        boolean canPay = figure.swimming() ? figure.ma() > 0 : Tolerance.atMost(Shore.BOARDING_MA, figure.ma());
        return figure.seat() == race.seat() && canPay;
    }

    private @Nullable BoatsAction order(Offer offer) {
        return switch (offer) {
            case EAST, NORTH, WEST, SOUTH -> go(asFarAsItCan(COMPASS.get(offer.ordinal())));
            case TO_BOAT -> go(unlessByTheCompass(towardBoat()));
            case TO_GOODS -> {
                Point to = unlessByTheCompass(towardGoods());
                yield to == null || to.equals(towardBoat()) ? null : go(to);
            }
            case BOARD -> board();
            case CARRY ->
                figure.laden() ? new BoatsAction.PutDown(figure.name()) : new BoatsAction.PickUp(figure.name());
            case RIGHT -> right();
        };
    }

    private @Nullable BoatsAction board() {
        Craft boat = nearest(Craft::isUpright);
        Side side = race.side();
        if (boat == null || side.hull().gapTo(figure.at()) < boat.hull().gapTo(figure.at())) {
            return isNear(figure, side.hull()) ? new BoatsAction.Board(side.name(), List.of(figure.name())) : null;
        }
        return isNear(figure, boat.hull()) ? new BoatsAction.Board(boat.name(), List.of(figure.name())) : null;
    }

    /** Nobody boards from farther off than their MA. */
    private static boolean isNear(Figure figure, Hull hull) {
        return hull.isWithin(figure.ma(), figure.base());
    }

    private @Nullable BoatsAction right() {
        Craft capsized = nearest(craft -> craft.status() == Status.CAPSIZED);
        return capsized == null ? null : new BoatsAction.Right(figure.name(), capsized.name());
    }

    private @Nullable BoatsAction go(@Nullable Point to) {
        if (to == null || figure.at().distanceTo(to) < SHORTEST_STEP / 2) {
            return null;
        }
        boolean tooDeep = !figure.swimming() && !race.waters().hasFooting(to);
        return tooDeep ? null : new BoatsAction.Go(figure.name(), Array.of(to));
    }

    private Point asFarAsItCan(Angle direction) {
        return figure.at().moved(direction, stride()).rounded();
    }

    /** Its MA, less what rounding a place could add to the way there. */
    private double stride() {
        return figure.ma() - 0.01;
    }

    private @Nullable Point towardBoat() {
        Craft boat = nearest(Craft::isOnTable);
        if (boat == null) {
            return null;
        }
        double gap = boat.hull().gapTo(figure.base());
        return figure.at().towards(boat.hull().nearestPointTo(figure.at()), Math.min(gap, figure.ma()));
    }

    private @Nullable Point towardGoods() {
        BoatsState.Heap heap = Places.nearestGoods(race, figure.at());
        if (heap == null) {
            return null;
        }
        double gap = figure.at().distanceTo(heap.at()) - Shore.BASE / 2;
        return figure.at().towards(heap.at(), Math.min(gap, stride())).rounded();
    }

    /** No step is offered twice. */
    private @Nullable Point unlessByTheCompass(@Nullable Point to) {
        return to == null || COMPASS.exists(direction -> asFarAsItCan(direction).equals(to)) ? null : to;
    }

    private @Nullable Craft nearest(Predicate<Craft> fit) {
        Craft nearest = null;
        double least = Double.MAX_VALUE;
        for (int i = 0; i < race.boats().size(); i++) {
            Craft craft = race.boats().get(i);
            if (craft.seat() == figure.seat() && fit.test(craft)) {
                double gap = craft.hull().gapTo(figure.at());
                nearest = gap < least ? craft : nearest;
                least = Math.min(least, gap);
            }
        }
        return nearest;
    }

    /** Every figure that can get into a boat, when that is more than one. */
    private static Menu<BoatsAction> allAboard(BoatsPosition race, Craft craft) {
        return BoatsMenu.offer(race, 1, slot -> {
            List<String> able = List.empty();
            for (int i = race.outside().size() - 1; i >= 0; i--) {
                Figure figure = race.outside().get(i);
                if (mayBoard(race, figure)
                        && isNear(figure, craft.hull())
                        && BoatsReferee.allows(race, new BoatsAction.Board(craft.name(), List.of(figure.name())))) {
                    able = able.prepend(figure.name());
                }
            }
            return able.size() < 2 ? null : new BoatsAction.Board(craft.name(), able);
        });
    }

    /** A hand dives from the ship toward a boat that lies empty within a short swim. */
    private static Menu<BoatsAction> withDive(Menu<BoatsAction> menu, BoatsPosition race) {
        Side side = race.side();
        for (int i = 0; i < race.boats().size() && side.freeHands() > 0; i++) {
            Craft craft = race.boats().get(i);
            if (craft.seat() == race.seat()
                    && craft.isOnTable()
                    && craft.boat().figures() == 0
                    && side.hull().isWithin(2.0 * race.rules().swim(), craft.hull())) {
                return menu.and(BoatsMenu.offer(race, 1, slot -> {
                    Angle toward = side.hull().centre().directionTo(craft.hull().bow());
                    return new BoatsAction.GetOut(side.name(), Places.beside(side.hull(), toward, Shore.BASE), false);
                }));
            }
        }
        return menu;
    }
}
