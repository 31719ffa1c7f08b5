package io.github.broadside.boats.rules.cargo;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.CrewEvent;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A figure takes a load from a heap that it touches, or puts one down on dry land. */
public record Carrying(BoatsPosition race, Figure figure, boolean pickUp) implements Order {
    private static final Cargo LOAD = Cargo.loads(1);

    @Override
    public @Nullable Refusal check() {
        if (pickUp == figure.laden()) {
            return new BoatsRefusal.NothingToDo(figure.name() + (pickUp ? " is laden already" : " has no load"));
        }
        if (pickUp && figure.ma() == 0) {
            return new BoatsRefusal.TurnSpent(figure.name());
        }
        if (pickUp) {
            return figure.swimming() || heap().isEmpty() ? new BoatsRefusal.NoHeap(figure.at()) : null;
        }
        return heap().isDefined() || race.waters().isDry(figure.at()) ? null : new BoatsRefusal.NoFooting(figure.at());
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        umpire.tell(new CrewEvent.LoadHandled(figure.name(), pickUp));
        BoatsState.Heap heap = heap().getOrElse(() -> new BoatsState.Heap(figure.at(), Cargo.NONE));
        Cargo left = pickUp ? heap.cargo().minus(LOAD) : heap.cargo().plus(LOAD);
        return race.with(figure.carrying(pickUp)).withHeap(heap.at(), left);
    }

    private Option<BoatsState.Heap> heap() {
        return race.heaps()
                .find(heap -> Figure.baseAt(heap.at()).touches(figure.base())
                        && (!pickUp || heap.cargo().goods() > 0));
    }
}
