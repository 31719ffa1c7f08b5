package io.github.broadside.boats.forms;

import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.rules.cargo.Chaining;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.End;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Craft;
import io.github.broadside.core.form.Filled;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.form.Indices;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Unit;
import io.github.broadside.core.text.Words;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.BiFunction;

/** The questions about cargo: what is shifted, by how many, and where to. */
final class CargoSlots {
    /** A medium cannon comes first, then a light one, and then each number of loads. */
    private static final Indices<BoatsState, Cargo> CARGOES = Indices.<BoatsState, Cargo>of(
                    state -> Slots.MOST_NUMBERED + 2,
                    (state, cargo) -> cargo.goods() > 0 ? cargo.goods() + 1 : Math.min(1, cargo.lightCannon()))
            .named("cargo");

    static final Slot<BoatsState, Cargo> CARGO = Slot.<BoatsState, Cargo>of(
                    "What cargo?", CargoSlots::read, cargo -> cargo.isEmpty() ? "0 loads" : cargo.toString(), CARGOES)
            .shownAs("CARGO");

    static final Slot<BoatsState, Integer> STEVEDORES = Slots.hands(BoatsPosition::handsAt)
            .asking("By how many stevedores?")
            .shownAs("STEVEDORES");

    static final Slot<BoatsState, End> GUN = Slot.<BoatsState, End>oneOf(
                    "The cannon goes at the prow, or else where?", End.class)
            .trying((state, in) -> Option.when(in.get(CARGO).lightCannon() > 0, End.STERN));

    static final Slot<BoatsState, Point> HEAP = Slot.<BoatsState>place("Where is the heap?", Unit.INCHES)
            .trying((state, in) -> byTheShore(state, in).toVector().flatMap(craft -> heapsNear(state, craft.hull())))
            .free((state, in) -> byTheShore(state, in)
                    .map(craft -> Slots.around(state, craft.hull(), Chaining.reach(BoatsPosition.of(state), craft))));

    private CargoSlots() {}

    /** Part of one of some stocks. Where a boat could hold more of its loads than are offered, any number of them will do. */
    static Slot<BoatsState, Cargo> outOf(BiFunction<BoatsState, Filled, Seq<Cargo>> stocks) {
        return CARGO.trying(stocks.andThen(CargoSlots::partsOf))
                .free((state, in) -> Slots.boat(state, in)
                        .map(craft -> Math.min(
                                craft.boat().emptied().roomForLoads(),
                                stocks.apply(state, in).map(Cargo::goods).max().getOrElse(0)))
                        .filter(most -> most > Slots.MOST_OFFERED)
                        .map(most -> Free.whole(1, most, "loads")));
    }

    static Seq<Cargo> inTheBoat(BoatsState state, Filled in) {
        return Slots.boat(state, in).map(Craft::cargo).toVector();
    }

    static Seq<Cargo> inTheHold(BoatsState state, Filled in) {
        return Vector.of(BoatsPosition.of(state).side().hold());
    }

    static Seq<Cargo> ashore(BoatsState state, Filled in) {
        return byTheShore(state, in).toVector().flatMap(craft -> state.heaps()).map(BoatsState.Heap::cargo);
    }

    /** Each number of loads, and each kind of cannon, that one of some stocks has. */
    private static Seq<Cargo> partsOf(Seq<Cargo> stocks) {
        return Slots.upTo(Slots.MOST_OFFERED)
                .map(Cargo::loads)
                .append(Cargo.LIGHT_CANNON)
                .append(Cargo.MEDIUM_CANNON)
                .filter(part -> stocks.exists(stock -> stock.includes(part)));
    }

    /** The nearest heaps, and a place on the beach for a new one. */
    private static Seq<Point> heapsNear(BoatsState state, Hull hull) {
        Seq<Point> heaps = state.heaps()
                .map(BoatsState.Heap::at)
                .sortBy(heap -> hull.gapTo(heap))
                .take(Slots.MOST_OFFERED);
        return heaps.append(Places.inland(BoatsPosition.of(state), hull));
    }

    private static Option<Craft> byTheShore(BoatsState state, Filled in) {
        return Slots.boat(state, in)
                .filter(craft -> craft.place().exists(BoatsPosition.of(state).waters()::isByShore));
    }

    /** Reads {@code 3 loads and 1 light cannon}. A number alone is of loads. */
    private static Cargo read(Words words) {
        Cargo cargo = Cargo.NONE;
        do {
            int count = words.integer("a number of loads or cannon");
            if (words.atEnd() || words.accept("load", "loads")) {
                cargo = cargo.plus(Cargo.loads(count));
            } else if (words.accept("light")) {
                cargo = cargo.plus(new Cargo(0, count, 0));
            } else if (words.accept("medium")) {
                cargo = cargo.plus(new Cargo(0, 0, count));
            } else {
                throw words.expected("loads, light cannon or medium cannon");
            }
            words.accept("cannon", "cannons");
        } while (words.accept("and"));
        return cargo;
    }
}
