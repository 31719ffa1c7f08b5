package io.github.broadside.boats.bot;

import static io.github.broadside.boats.rules.BoatsReferee.ifAllowed;

import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.rules.BoatsReferee;
import io.github.broadside.boats.rules.cargo.Chaining;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.vavr.collection.Array;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Loads a boat by a chain. Figures who are ashore already take their places first, which keeps the rowers in the boat. */
record Chain(BoatsPosition race, Craft craft, Point heap) {

    private static final Array<Double> ASIDE = Array.of(1.5, 2.5, 3.5);

    /** The side's figures who stand within a move of a heap with empty hands. */
    static Array<Figure> idlersNear(BoatsPosition race, Point heap) {
        return race.outside()
                .filter(figure -> figure.seat() == race.seat()
                        && !figure.swimming()
                        && !figure.laden()
                        && figure.at().distanceTo(heap) < race.rules().figureMa() + Shore.BASE);
    }

    /** Whether there are the figures for it, in this turn or the next, and ground for them to stand on. */
    boolean isPossible() {
        Array<Figure> idlers = idlersNear(race, heap);
        // Those who get out one by one must have some MA left, to pass the loads with.
        int longest = race.rules().figureMa() - (idlers.isEmpty() ? 0 : 1);
        return links() <= Math.min(longest, craft.boat().figures() + idlers.size()) && posts().forAll(this::isOpen);
    }

    private boolean isOpen(Point post) {
        Shape base = Figure.baseAt(post);
        return race.waters().hasFooting(post)
                && race.table().holds(base)
                && race.vessel(post, Shore.BASE, id -> id == craft.id(), base::overlaps) == null
                && !race.outside().exists(figure -> figure.seat() != race.seat() && covers(figure, post));
    }

    /** The next order that forms it, or the one that passes up to so many loads. None if it must wait. */
    @Nullable
    BoatsAction next(int wanted) {
        Array<Figure> idlers = idlersNear(race, heap);
        if (idlers.isEmpty()) {
            return pass(wanted, links());
        }
        Array<Point> posts = posts();
        Array<Point> vacant =
                posts.reject(post -> idlers.exists(figure -> figure.at().equals(post)));
        if (vacant.isEmpty()) {
            BoatsAction makeRoom = craft.boat().roomForLoads() < wanted ? putAshore(posts) : null;
            return makeRoom != null ? makeRoom : pass(wanted, 0);
        }
        Array<Figure> loose = idlers.reject(figure -> posts.contains(figure.at()));
        Array<Figure> inTheWay = loose.filter(figure -> vacant.exists(post -> covers(figure, post)));
        if (inTheWay.exists(figure -> figure.ma() == 0)
                || loose.count(figure -> figure.ma() > 0) + craft.freeHands() < vacant.size()) {
            return null;
        }
        for (Figure figure : inTheWay.appendAll(loose.removeAll(inTheWay))) {
            for (Point post : vacant) {
                BoatsAction go = figure.at().distanceTo(post) < figure.ma() ? go(figure, post) : null;
                if (go != null) {
                    return go;
                }
            }
        }
        return inTheWay.isEmpty()
                ? ifAllowed(race, new BoatsAction.GetOut(craft.name(), vacant.head(), false))
                : stepAside(inTheWay.head(), posts);
    }

    private @Nullable BoatsAction pass(int wanted, int gettingOut) {
        int there =
                race.heaps().find(each -> each.at().equals(heap)).get().cargo().goods();
        int goods = Math.min(Math.min(wanted, there), craft.boat().roomForLoads() + 2 * gettingOut);
        return ifAllowed(race, new BoatsAction.ChainAboard(craft.name(), heap, Cargo.loads(goods), End.PROW));
    }

    private @Nullable BoatsAction putAshore(Array<Point> posts) {
        return firstAside(posts.head(), posts, place -> new BoatsAction.GetOut(craft.name(), place, false));
    }

    private @Nullable BoatsAction stepAside(Figure figure, Array<Point> posts) {
        return firstAside(figure.at(), posts, place -> new BoatsAction.Go(figure.name(), Array.of(place)));
    }

    private @Nullable BoatsAction firstAside(Point from, Array<Point> posts, Function<Point, BoatsAction> order) {
        return ASIDE.iterator()
                .flatMap(inches ->
                        Angle.compass().map(way -> from.moved(way, inches).rounded()))
                .filter(place ->
                        race.waters().hasFooting(place) && posts.forAll(post -> post.distanceTo(place) >= Shore.BASE))
                .map(order)
                .find(each -> BoatsReferee.allows(race, each))
                .getOrNull();
    }

    private int links() {
        return Shore.chainNeeded(craft.hull(), heap);
    }

    private Array<Point> posts() {
        return Array.tabulate(links(), link -> Chaining.link(craft.hull(), heap, link));
    }

    private static boolean covers(Figure figure, Point post) {
        return figure.base().overlaps(Figure.baseAt(post));
    }

    private @Nullable BoatsAction go(Figure figure, Point to) {
        return ifAllowed(race, new BoatsAction.Go(figure.name(), Array.of(to)));
    }
}
