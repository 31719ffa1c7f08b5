package io.github.broadside.boats.rules.figures;

import io.github.broadside.boats.BoatsRefusal;
import io.github.broadside.boats.CrewEvent;
import io.github.broadside.boats.rules.general.Order;
import io.github.broadside.boats.seamanship.Cargo;
import io.github.broadside.boats.seamanship.Shore;
import io.github.broadside.boats.state.BoatsPosition;
import io.github.broadside.boats.state.Figure;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** Figures go straight to a vessel and get in: on foot for 2 MA, wading included; swimming, once they touch it. */
public record Boarding(BoatsPosition race, Vessel vessel, List<Figure> figures) implements Order {
    @Override
    public @Nullable Refusal check() {
        if (figures.isEmpty()) {
            return new BoatsRefusal.NothingToDo("no figure is named");
        }
        Refusal refusal = vessel.checkUpright();
        for (List<Figure> rest = figures; refusal == null && !rest.isEmpty(); rest = rest.tail()) {
            refusal = checkReach(rest.head());
        }
        return refusal != null ? refusal : vessel.checkRoom(figures.size(), loads());
    }

    private @Nullable Refusal checkReach(Figure figure) {
        Hull hull = vessel.hull();
        if (figure.ma() == 0) {
            return new BoatsRefusal.TurnSpent(figure.name());
        }
        if (!figure.swimming() && !race.waters().isByShore(hull)) {
            return new BoatsRefusal.TooDeep(vessel.name(), Shore.STAND_OFF);
        }
        Refusal refusal = Footwork.affordable(figure.name(), cost(figure), figure.ma());
        return refusal != null
                ? refusal
                : Footwork.way(race, figure.name(), figure.swimming(), figure.at(), wayIn(figure));
    }

    private Point wayIn(Figure figure) {
        return figure.swimming()
                ? vessel.hull().nearestPointTo(figure.at())
                : Footwork.doorstep(vessel.hull(), figure.at());
    }

    private double cost(Figure figure) {
        return figure.swimming()
                ? vessel.hull().gapTo(figure.base())
                : figure.at().distanceTo(wayIn(figure)) + Shore.BOARDING_MA;
    }

    /** A swimmer is done for the turn, and a porter puts its load down. */
    private double maLeft(Figure figure) {
        Figure aboard = figure.withMa(figure.swimming() ? 0 : figure.ma() - cost(figure));
        return (figure.laden() ? aboard.carrying(false) : aboard).ma();
    }

    @Override
    public BoatsPosition apply(Umpire umpire) {
        umpire.tell(new CrewEvent.Boarded(figures.map(Figure::name), vessel.name(), loads().goods()));
        return figures.foldLeft(vessel.joinedBy(figures.map(this::maLeft), loads()), BoatsPosition::without);
    }

    private Cargo loads() {
        return Cargo.loads(figures.count(Figure::laden));
    }
}
