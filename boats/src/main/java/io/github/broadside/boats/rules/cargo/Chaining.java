package io.github.broadside.boats.rules.cargo;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.CrewEvent;
import io.github.broadside.boats.rules.figures.GettingOut;
import io.github.broadside.boats.rules.figures.Vessel;
import io.github.broadside.boats.rules.general.Checks;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.boats.state.Craft.Motion;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * A boatload passed in one move between a boat and a heap. Figures who stand in an unbroken chain pass it, with
 * what is left of their move; otherwise the boat's free hands get out and form a straight one.
 */
public record Chaining(BoatsPosition race, Craft craft, Point place, Cargo cargo, boolean aboard, End gun)
        implements Order {
    @Override
    public @Nullable Refusal check() {
        if (!race.waters().isByShore(craft.hull())) {
            return new BoatsRefusal.TooDeep(craft.name(), Shore.STAND_OFF);
        }
        BoatsState.Heap heap = heap();
        if (aboard && heap.cargo().isEmpty()) {
            return new BoatsRefusal.NoHeap(place);
        }
        if (!race.table().holds(heap.at()) || !race.waters().isDry(heap.at())) {
            return new BoatsRefusal.NoFooting(place);
        }
        Refusal refusal = Checks.stocked(aboard ? heap.cargo() : craft.cargo(), cargo);
        if (refusal != null) {
            return refusal;
        }
        int gettingOut = standingChain(heap.at()).isEmpty() ? Shore.chainNeeded(craft.hull(), heap.at()) : 0;
        refusal = Checks.hands(gettingOut, 0, craft.freeHands());
        for (int link = 0; link < gettingOut && refusal == null; link++) {
            refusal = new GettingOut(race, new Vessel(race, craft), link(craft.hull(), heap.at(), link), false)
                    .checkWading();
        }
        return refusal != null || !aboard ? refusal : Checks.room(craft.unloaded(gettingOut, Cargo.NONE), 0, cargo);
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        BoatsState.Heap heap = heap();
        BoatsPosition after = race;

        List<Figure> standing = standingChain(heap.at());
        for (Figure figure : standing) {
            after = after.with(figure.withMa(0));
        }
        int gettingOut = standing.isEmpty() ? Shore.chainNeeded(craft.hull(), heap.at()) : 0;
        for (int link = 0; link < gettingOut; link++) {
            after = after.with(
                    after.newFigure(craft.seat(), craft.id(), link(craft.hull(), heap.at(), link), false, 0));
        }
        Craft boat = craft.unloaded(gettingOut, Cargo.NONE);

        // With too few left in it to row, the boat is held by the first in the chain.
        boat = boat.canMove() && !boat.boat().isCrewed() ? boat.with(Motion.HELD) : boat;
        int links = standing.size() + gettingOut;
        umpire.tell(new CrewEvent.Chained(craft.name(), links, cargo, aboard, heap.at(), craft.centre()));
        Cargo left = aboard ? heap.cargo().minus(cargo) : heap.cargo().plus(cargo);
        return after.with(aboard ? boat.loaded(cargo, gun) : boat.unloaded(0, cargo))
                .withHeap(heap.at(), left);
    }

    /** The heap that is meant, which is a new and empty one if none lies there. */
    private BoatsState.Heap heap() {
        BoatsState.Heap nearest = null;
        for (BoatsState.Heap heap : race.heaps()) {
            boolean nearer = nearest == null
                    || heap.at().distanceTo(place) < nearest.at().distanceTo(place);
            if (nearer && Figure.baseAt(heap.at()).contains(place)) {
                nearest = heap;
            }
        }
        return nearest != null ? nearest : new BoatsState.Heap(place, Cargo.NONE);
    }

    /** Where a figure stands in a straight chain from a hull to a heap, counting from 0 at the hull. */
    public static Point link(Hull hull, Point heap, int number) {
        return hull.nearestPointTo(heap).towards(heap, (number + 0.5) * Shore.BASE);
    }

    /** The shortest chain of the side's unladen figures with MA left from the boat to the heap; empty if there is none. */
    private List<Figure> standingChain(Point heap) {
        Array<Figure> unused = idlers(race);
        // Each chain is held with its landward end first, and all of them grow by one link at a time.
        Array<List<Figure>> chains = Array.of(List.<Figure>empty());
        while (!chains.isEmpty() && !unused.isEmpty()) {
            Array<List<Figure>> longer = Array.empty();
            for (List<Figure> chain : chains) {
                Shape end = chain.isEmpty() ? craft.hull() : chain.head().base();
                var touchingAndNot = unused.partition(figure -> figure.base().touches(end));
                longer = longer.appendAll(touchingAndNot._1().map(chain::prepend));
                unused = touchingAndNot._2();
            }
            for (List<Figure> chain : longer) {
                if (Shore.isChain(craft.hull(), chain.reverse().map(Figure::at), heap)) {
                    return chain;
                }
            }
            chains = longer;
        }
        return List.empty();
    }

    /** The farthest from a boat that a heap can be named: at the end of a chain of its free hands, or of those ashore. */
    public static double reach(BoatsPosition race, Craft craft) {
        return Shore.BASE * (0.5 + Math.max(craft.freeHands(), idlers(race).size()));
    }

    private static Array<Figure> idlers(BoatsPosition race) {

        return race.outside()
                .filter(figure ->
                        figure.seat() == race.seat() && !figure.swimming() && !figure.laden() && figure.ma() > 0);
    }
}
